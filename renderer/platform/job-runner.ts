import type { JobRunner } from '../ui/ports.ts';

type Waiter = {
  resolve(result: unknown): void;
  reject(error: Error): void;
};

/** A worker that starts at the first job. It answers in the order asked, so jobs need no ids. */
export function createJobRunner(): JobRunner {
  let worker: Worker | undefined;
  let waiting: Waiter[] = [];

  function startWorker(): Worker {
    const started = new Worker('worker.js');
    started.onmessage = ({ data }) => waiting.shift()?.resolve(data);
    started.onerror = ({ message }) => waiting.shift()?.reject(new Error(message));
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
    stop() {
      worker?.terminate();
      worker = undefined;
      waiting = [];
    },
  };
}
