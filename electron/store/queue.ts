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
