import { basename, join } from 'node:path';
import type { Recovery } from '../../renderer/core/problems/notices.ts';
import { type DocumentKind, readDocument } from '../../renderer/core/read-document.ts';
import type { Notices, StoreContext, StoredKind } from './context.ts';
import type { Disk } from './disk.ts';
import { isMissing, troubleOf } from './disk-trouble.ts';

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

function copyFrom<Value>(kind: DocumentKind<Value>, path: string, bytes: Uint8Array): Copy<Value> {
  const document = readDocument(kind, bytes);
  if (document.ok) return { path, state: 'good', value: document.value, bytes };
  return { path, state: isNewer(kind, bytes) ? 'newer' : 'damaged' };
}

const readCopy = <Value>(
  disk: Disk,
  kind: DocumentKind<Value>,
  path: string,
): Promise<Copy<Value>> =>
  disk.read(path).then(
    (bytes) => copyFrom(kind, path, bytes),
    (error: unknown) =>
      isMissing(error) ? { path, state: 'missing' } : { path, state: 'unreadable', error },
  );

/** The state of all the files that may hold one document. */
export type Copies<Value> = {
  /** The most trusted first. */
  readonly all: readonly Copy<Value>[];
  /** Where this version writes: the file, then its spare. */
  readonly writable: readonly Copy<Value>[];
  readonly best: Extract<Copy<Value>, { state: 'good' }> | undefined;
  /** A file that cannot be read just now, and may hold something better than `best`. */
  readonly unreadable: Extract<Copy<Value>, { state: 'unreadable' }> | undefined;
};

/**
 * A document lives in `NAME.json`, with a spare in `NAME.json.bak`. Once a newer Mini Golf 1000
 * has written to either, this one leaves both alone and carries on beside them in `NAME.v1.json`.
 */
export async function findCopies<Value>(
  { home, disk }: StoreContext,
  kind: StoredKind<Value>,
  name: string,
): Promise<Copies<Value>> {
  const endings = kind.isDerived ? ['.json'] : ['.json', '.json.bak'];
  const readAll = (stem: string): Promise<Copy<Value>[]> =>
    Promise.all(endings.map((ending) => readCopy(disk, kind, join(home, stem + ending))));
  const usual = await readAll(name);
  const hasNewer = usual.some(({ state }) => state === 'newer');
  // What was saved beside a newer file still counts after that file has gone, unless it is derived.
  const beside = hasNewer || !kind.isDerived ? await readAll(`${name}.v${kind.version}`) : [];

  const hasMoved = hasNewer || beside.some(({ state }) => state !== 'missing');
  const copies = hasMoved ? [...beside, ...usual] : usual;
  const first = copies.find(({ state }) => state === 'good' || state === 'unreadable');
  return {
    all: copies,
    writable: hasMoved ? beside : usual,
    best: copies.find((copy) => copy.state === 'good'),
    unreadable: first?.state === 'unreadable' ? first : undefined,
  };
}

function recoveryOf<Value>(kind: StoredKind<Value>, { best, unreadable }: Copies<Value>): Recovery {
  if (kind.isDerived) return 'rebuilt';
  if (best) return 'restored';
  return unreadable ? 'unsure' : 'lost';
}

/** Tells the player of any copy that is damaged, missing, unreadable or from a newer game. */
export function reportDamage<Value>(
  notices: Notices,
  kind: StoredKind<Value>,
  found: Copies<Value>,
): void {
  const { all, writable, best, unreadable } = found;
  const { subject } = kind;
  const newer = all.find(({ state }) => state === 'newer');
  if (newer) notices.addOnce({ cause: 'newerFileLeftAlone', name: basename(newer.path) });
  if (writable.some(({ state }) => state === 'damaged'))
    notices.add({ cause: 'damaged', subject, recovery: recoveryOf(kind, found) });
  else if (best && writable[0]?.state === 'missing' && !newer)
    notices.add({ cause: 'missingButRestored', subject });
  if (unreadable && best)
    notices.addOnce({ cause: 'readFromSpare', subject, because: troubleOf(unreadable.error) });
}
