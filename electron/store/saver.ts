import type { StorageProblem } from '../../renderer/core/problems/storage.ts';
import { ok, type Result } from '../../renderer/core/result.ts';
import { attempt } from './disk-trouble.ts';
import { createQueue } from './queue.ts';

export type Saved = Result<null, StorageProblem>;

type Write = () => Promise<void>;

/** Holds the latest write of each thing until it has reached the disk. */
export type Saver = {
  /** Takes the place of any write with the same key that is waiting or has failed. */
  save(key: string, write: Write): Promise<Saved>;
  /** Finishes the writes in hand, and tries the failed ones once more. */
  flush(): Promise<Saved>;
};

export function createSaver(): Saver {
  const inTurn = createQueue();
  const unsaved = new Map<string, Write>();

  async function writeLatest(key: string): Promise<null> {
    const write = unsaved.get(key);
    await write?.();
    if (unsaved.get(key) === write) unsaved.delete(key);
    return null;
  }

  const settle = (key: string): Promise<Saved> =>
    inTurn(key, () => attempt({ cause: 'cannotSave' }, () => writeLatest(key)));

  return {
    save(key, write) {
      unsaved.set(key, write);
      return settle(key);
    },
    async flush() {
      const results = await Promise.all([...unsaved.keys()].map(settle));
      return results.find((result) => !result.ok) ?? ok(null);
    },
  };
}
