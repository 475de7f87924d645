import type { StorageProblem } from '../../renderer/core/problems/storage.ts';
import { ok, type Result } from '../../renderer/core/result.ts';
import { attempt } from './disk-trouble.ts';

/** Runs jobs that share a key one after another, and the rest side by side. */
export type Queue = <Value>(key: string, job: () => Promise<Value>) => Promise<Value>;

export function createQueue(): Queue {
  const tails = new Map<string, Promise<unknown>>();
  return (key, job) => {
    const outcome = (tails.get(key) ?? Promise.resolve()).then(job);
    const release = (): void => {
      if (tails.get(key) === tail) tails.delete(key);
    };
    const tail = outcome.then(release, release);
    tails.set(key, tail);
    return outcome;
  };
}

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
  const enqueue = createQueue();
  const unsaved = new Map<string, Write>();

  async function writeLatest(key: string): Promise<null> {
    const write = unsaved.get(key);
    await write?.();
    if (unsaved.get(key) === write) unsaved.delete(key);
    return null;
  }

  const settle = (key: string): Promise<Saved> =>
    enqueue(key, () => attempt({ cause: 'cannotSave' }, () => writeLatest(key)));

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
