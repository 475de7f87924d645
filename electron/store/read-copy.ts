import { type DocumentKind, readDocument } from '../../renderer/core/read-document.ts';
import type { Disk } from './disk.ts';
import { isMissing } from './disk-trouble.ts';

/** One file, as it was found. */
export type Copy<Value> = { readonly path: string } & (
  | { readonly state: 'good'; readonly value: Value; readonly bytes: Uint8Array }
  | { readonly state: 'unreadable'; readonly error: unknown }
  | { readonly state: 'missing' | 'damaged' | 'newer' }
);

/** Whatever its size, since a newer game may have raised the limit. */
function isNewer(kind: DocumentKind<unknown>, bytes: Uint8Array): boolean {
  const read = readDocument({ ...kind, maxBytes: bytes.length }, bytes);
  return !read.ok && read.problem.cause === 'newerVersion';
}

function judge<Value>(kind: DocumentKind<Value>, path: string, bytes: Uint8Array): Copy<Value> {
  const document = readDocument(kind, bytes);
  if (document.ok) return { path, state: 'good', value: document.value, bytes };
  return { path, state: isNewer(kind, bytes) ? 'newer' : 'damaged' };
}

export const readCopy = <Value>(
  disk: Disk,
  kind: DocumentKind<Value>,
  path: string,
): Promise<Copy<Value>> =>
  disk.read(path).then(
    (bytes) => judge(kind, path, bytes),
    (error: unknown) =>
      isMissing(error) ? { path, state: 'missing' } : { path, state: 'unreadable', error },
  );
