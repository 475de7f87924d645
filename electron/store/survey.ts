import { join } from 'node:path';
import { type Copy, readCopy } from './read-copy.ts';
import type { StoreContext, StoredKind } from './shelf.ts';

/** The state of all the files that may hold one document. */
export type Survey<Value> = {
  /** The most trusted first. */
  readonly copies: readonly Copy<Value>[];
  /** Where this version writes: the file, then its spare. */
  readonly targets: readonly Copy<Value>[];
  readonly best: Extract<Copy<Value>, { state: 'good' }> | undefined;
  /** A file that cannot be read just now, and may hold something better than `best`. */
  readonly hidden: Extract<Copy<Value>, { state: 'unreadable' }> | undefined;
};

/**
 * A document lives in `NAME.json`, with a spare in `NAME.json.bak`. Once a newer Mini Golf 1000
 * has taken either, this one leaves both alone and carries on beside them in `NAME.v1.json`.
 */
export async function survey<Value>(
  { home, disk }: StoreContext,
  kind: StoredKind<Value>,
  name: string,
): Promise<Survey<Value>> {
  const endings = kind.isDerived ? ['.json'] : ['.json', '.json.bak'];
  const readAll = (stem: string): Promise<Copy<Value>[]> =>
    Promise.all(endings.map((ending) => readCopy(disk, kind, join(home, stem + ending))));
  const usual = await readAll(name);
  const isTaken = usual.some(({ state }) => state === 'newer');
  // What was saved beside a newer file still counts after that file has gone, unless it is derived.
  const beside = isTaken || !kind.isDerived ? await readAll(`${name}.v${kind.version}`) : [];

  const hasMoved = isTaken || beside.some(({ state }) => state !== 'missing');
  const copies = hasMoved ? [...beside, ...usual] : usual;
  const first = copies.find(({ state }) => state === 'good' || state === 'unreadable');
  return {
    copies,
    targets: hasMoved ? beside : usual,
    best: copies.find((copy) => copy.state === 'good'),
    hidden: first?.state === 'unreadable' ? first : undefined,
  };
}
