import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';

/** Gives every core a share of the names. A worker posts back each name with its result. */
export async function shareOut(names, workerUrl) {
  const cores = availableParallelism();
  const shares = Array.from({ length: cores }, async (_, core) => {
    const workerData = names.filter((_, index) => index % cores === core);
    const [results] = await once(new Worker(workerUrl, { workerData }), 'message');
    return results;
  });
  return new Map((await Promise.all(shares)).flat());
}
