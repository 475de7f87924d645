import { randomUUID } from 'node:crypto';
import { basename, dirname, join } from 'node:path';
import { readDocument } from '../../renderer/core/read-document.ts';
import { encodeText } from '../../renderer/core/text-file.ts';
import type { StoreContext, StoredKind } from './context.ts';
import { type Copies, type Copy, findCopies, reportDamage } from './copies.ts';
import { TroubleError } from './disk-trouble.ts';

/** One document that survives damage to either of its copies. Each call rejects as `Disk` does. */
export type DocumentFile<Value> = {
  /** Mends what it can on the way. Undefined only if there is nothing this version can use. */
  load(): Promise<Value | undefined>;
  update(change: (stored: Value | undefined) => Value): Promise<void>;
  remove(): Promise<void>;
};

function encode<Value>(kind: StoredKind<Value>, value: Value): Uint8Array {
  const bytes = encodeText(`${JSON.stringify(value)}\n`);
  // A value that would not read back must never replace both good copies.
  const readBack = readDocument(kind, bytes);
  if (!readBack.ok) throw new TroubleError(readBack.problem);
  return bytes;
}

/** `name` is the path within the data folder, without `.json`. */
export function documentFile<Value>(
  context: StoreContext,
  kind: StoredKind<Value>,
  name: string,
): DocumentFile<Value> {
  const { home, disk, notices, enqueue } = context;

  // Looking afresh before every write costs little beside the write, and catches whatever
  // another program has done to the files in the meantime.
  const withCopies = <Outcome>(job: (found: Copies<Value>) => Promise<Outcome>): Promise<Outcome> =>
    enqueue(name, async () => {
      const found = await findCopies(context, kind, name);
      reportDamage(notices, kind, found);
      return job(found);
    });

  async function keepAside(path: string): Promise<void> {
    const folder = join(home, 'damaged');
    const stamp = `${new Date().toISOString().slice(0, 10)}-${randomUUID().slice(0, 8)}`;
    await disk.makeFolder(folder);
    await disk.rename(path, join(folder, `${stamp}-${basename(path)}`));
  }

  async function overwrite(target: Copy<Value>, bytes: Uint8Array): Promise<void> {
    if (target.state === 'unreadable') throw target.error;
    if (target.state === 'newer') throw new TroubleError({ cause: 'fileIsNewer' });
    if (target.state === 'good' && Buffer.compare(target.bytes, bytes) === 0) return;
    if (target.state === 'damaged') await keepAside(target.path);
    if (target.state === 'missing') await disk.makeFolder(dirname(target.path));
    await disk.write(target.path, bytes);
  }

  async function mend({ writable, best }: Copies<Value>): Promise<void> {
    for (const target of writable) {
      if (best) await overwrite(target, best.bytes);
      else if (target.state === 'damaged') await keepAside(target.path);
    }
  }

  return {
    load: () =>
      withCopies(async (found) => {
        if (found.unreadable && !found.best) throw found.unreadable.error;
        // On a full or read-only disk the mending can wait: the next save does it, or says why not.
        if (!found.unreadable) await mend(found).catch(() => undefined);
        return found.best?.value;
      }),

    update: (change) =>
      withCopies(async ({ writable, best, unreadable }) => {
        if (unreadable) throw unreadable.error;
        const bytes = encode(kind, change(best?.value));
        for (const target of writable) await overwrite(target, bytes);
      }),

    remove: () =>
      withCopies(async ({ all }) => {
        // The most trusted goes last, so that a crash on the way cannot bring back an older one.
        for (const copy of [...all].reverse()) {
          if (copy.state === 'unreadable') throw copy.error;
          if (copy.state === 'damaged') await keepAside(copy.path);
          if (copy.state === 'good') await disk.remove(copy.path);
        }
      }),
  };
}
