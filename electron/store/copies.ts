import { basename, dirname, join } from 'node:path';
import type { Subject } from '../../renderer/core/problems/notices.ts';
import { type DocumentKind, readDocument } from '../../renderer/core/read-document.ts';
import { encodeText } from '../../renderer/core/text-file.ts';
import type { StoreContext } from './context.ts';
import { isMissing, TroubleError, troubleOf } from './disk-trouble.ts';
import { fingerprint } from './fingerprint.ts';

// Every document is read and replaced through this file, which keeps the store's one rule: a valid
// file goes only once it has been read, and what it holds lives on or is set aside.

export type StoredKind<Value> = DocumentKind<Value> & {
  /** What a notice about it is said to concern, and which one, if there can be many. */
  readonly subject: Subject;
  readonly titleOf?: (value: Value) => string;
};

export type Content<Value> = { readonly value: Value; readonly bytes: Uint8Array };

/** `path` is within the data folder. */
export type GoodCopy<Value> = Content<Value> & { readonly state: 'good'; readonly path: string };

type Copy<Value> =
  | GoodCopy<Value>
  | ({ readonly path: string; readonly error: unknown } & (
      | { readonly state: 'missing' | 'unreadable' }
      | { readonly state: 'damaged' | 'newer'; readonly bytes: Uint8Array }
    ));

const isGood = <Value>(copy: Copy<Value>): copy is GoodCopy<Value> => copy.state === 'good';

export type LivesOn<Value> = (copy: GoodCopy<Value>) => boolean;

/** All the files that may hold one document, as they are now. */
export type Copies<Value> = {
  /** The most trusted first. */
  readonly good: readonly GoodCopy<Value>[];
  /** Why a file that may hold more cannot be read just now. */
  readonly unreadable: unknown;
  /** Null removes the document. A good copy that `livesOn` does not vouch for is set aside first. */
  replace(content: Content<Value> | null, livesOn: LivesOn<Value>): Promise<void>;
};

const isSameBytes = (a: Uint8Array, b: Uint8Array): boolean => Buffer.compare(a, b) === 0;

export function encode<Value>({ maxBytes }: DocumentKind<Value>, value: Value): Uint8Array {
  const bytes = encodeText(`${JSON.stringify(value)}\n`);
  if (bytes.length > maxBytes) throw new TroubleError({ cause: 'overLimit', bytes: maxBytes });
  return bytes;
}

/** A file whose bytes are among the `known` is not checked again. */
export async function readCopy<Value>(
  { home, disk }: StoreContext,
  kind: DocumentKind<Value>,
  path: string,
  known: readonly Content<Value>[] = [],
): Promise<Copy<Value>> {
  let bytes: Uint8Array;
  try {
    bytes = await disk.read(join(home, path));
  } catch (error) {
    return { path, state: isMissing(error) ? 'missing' : 'unreadable', error };
  }
  const same = known.find((other) => isSameBytes(other.bytes, bytes));
  if (same) return { ...same, path, state: 'good' };
  // Whatever its size, since a newer game may have raised the limit.
  const read = readDocument({ ...kind, maxBytes: bytes.length }, bytes);
  if (read.ok) return { path, state: 'good', value: read.value, bytes };
  const state = read.problem.cause === 'newerVersion' ? 'newer' : 'damaged';
  return { path, state, bytes, error: new TroubleError(read.problem) };
}

/** Named by its content, so that doing it twice keeps it once, and nothing there is overwritten. */
export async function keepAside(
  { home, disk }: StoreContext,
  folder: 'set-aside' | 'damaged',
  { path, bytes }: { readonly path: string; readonly bytes: Uint8Array },
): Promise<string> {
  const [stem] = basename(path).split('.json');
  const keptAs = `${folder}/${stem}-${fingerprint(bytes).slice(0, 8)}.json`;
  await disk.makeFolder(join(home, folder));
  await disk.write(join(home, keptAs), bytes);
  return keptAs;
}

function report<Value>(
  { notices }: StoreContext,
  { subject }: StoredKind<Value>,
  copies: readonly Copy<Value>[],
  file: Copy<Value>,
): void {
  const has = (wanted: Copy<Value>['state']): boolean =>
    copies.some(({ state }) => state === wanted);
  const recovery = has('good') ? 'restored' : has('unreadable') ? 'unsure' : 'lost';
  for (const { path } of copies.filter(({ state }) => state === 'newer'))
    notices.add(path, { cause: 'newerFileLeftAlone', name: basename(path) });
  const damaged = copies.find(({ state }) => state === 'damaged');
  if (damaged && !isGood(damaged)) {
    const [name, because] = [basename(damaged.path), troubleOf(damaged.error)];
    notices.add(damaged.path, { cause: 'damaged', subject, recovery, name, because });
  }
  if (!has('good') || has('newer')) return;
  if (file.state === 'missing') notices.add(file.path, { cause: 'missingButRestored', subject });
  if (file.state === 'unreadable')
    notices.add(file.path, { cause: 'readFromSpare', subject, because: troubleOf(file.error) });
}

/**
 * A document lives in `NAME.json`, with a spare in `NAME.json.bak`. Once a newer Mini Golf 1000
 * has written to either, this one leaves both alone and carries on beside them in `NAME.v1.json`,
 * or whatever its own version is.
 */
export async function findCopies<Value>(
  context: StoreContext,
  kind: StoredKind<Value>,
  name: string,
): Promise<Copies<Value>> {
  const { home, disk, notices, lastWritten } = context;
  const saved = lastWritten.get(kind.subject) as Content<Value> | undefined;

  async function readPair(stem: string): Promise<[Copy<Value>, Copy<Value>]> {
    const known = saved ? [saved] : [];
    const file = await readCopy(context, kind, `${stem}.json`, known);
    if (file.state === 'good') known.push(file);
    return [file, await readCopy(context, kind, `${stem}.json.bak`, known)];
  }

  const [plain, versioned] = await Promise.all([
    readPair(name),
    readPair(`${name}.v${kind.version}`),
  ]);
  const hasNewer = plain.some(({ state }) => state === 'newer');
  const writable = hasNewer ? versioned : plain;
  // What was saved beside a newer file still counts after that file has gone.
  const leftBehind = hasNewer ? [] : versioned.filter(isGood);
  const good = [...leftBehind, ...writable.filter(isGood)];
  report(context, kind, [...plain, ...versioned], writable[0]);

  async function clearWay(copy: Copy<Value>, livesOn: LivesOn<Value>): Promise<void> {
    if (copy.state === 'unreadable') throw copy.error;
    if (copy.state === 'newer') throw new TroubleError({ cause: 'fileIsNewer' });
    if (copy.state === 'missing') await disk.makeFolder(dirname(join(home, copy.path)));
    if (copy.state === 'damaged') await keepAside(context, 'damaged', copy);
    if (copy.state === 'good' && !livesOn(copy)) {
      const keptAs = await keepAside(context, 'set-aside', copy);
      const title = kind.titleOf?.(copy.value);
      notices.add(copy.path, { cause: 'copySetAside', subject: kind.subject, title, keptAs });
    }
  }

  return {
    good: good.length > 0 ? good : plain.filter(isGood),
    unreadable: writable.map((copy) => copy.state === 'unreadable' && copy.error).find(Boolean),
    async replace(content, livesOn) {
      for (const copy of writable) {
        if (!content || (isGood(copy) && isSameBytes(copy.bytes, content.bytes))) continue;
        await clearWay(copy, livesOn);
        await disk.write(join(home, copy.path), content.bytes);
        lastWritten.set(kind.subject, content);
      }
      // The spare goes first, so that a crash on the way is not reported as a missing file.
      for (const copy of [...leftBehind, ...(content ? [] : writable)].reverse()) {
        if (copy.state === 'missing') continue;
        await clearWay(copy, livesOn);
        await disk.remove(join(home, copy.path));
      }
    },
  };
}
