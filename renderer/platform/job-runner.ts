import type { JobRunner } from '../ui/ports.ts';

type Waiter = {
  resolve(result: unknown): void;
  reject(error: Error): void;
};

/** A worker that starts at the first job. It answers in the order asked, so jobs need no ids. */
export function createJobRunner(): JobRunner {
  let worker: Worker | undefined;
  let waiting: Waiter[] = [];

  function stop(): void {
    worker?.terminate();
    worker = undefined;
    waiting = [];
  }

  function startWorker(): Worker {
    const started = new Worker('worker.js', { type: 'module' });
    started.onmessage = ({ data }) => waiting.shift()?.resolve(data);
    // A worker whose script never loaded would answer nothing more, so the next job gets a new one.
    started.onerror = ({ message = 'it would not start' }) => {
      for (const { reject } of waiting) reject(new Error(message));
      stop();
    };
    return started;
  }

  return {
    run(job) {
      return new Promise((resolve, reject) => {
        worker ??= startWorker();
        worker.postMessage(job);
        waiting.push({ resolve, reject });
      });
    },
    stop,
  };
}
