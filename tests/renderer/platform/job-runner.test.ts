import { expect, test, vi } from 'vitest';
import { createJobRunner } from '../../../renderer/platform/job-runner.ts';

test('a worker that fails refuses all its jobs, and the next job gets a new one', async () => {
  const workers = [];
  vi.stubGlobal(
    'Worker',
    class {
      postMessage = () => workers.push(this);
      terminate = vi.fn();
    },
  );
  const runner = createJobRunner();
  const lost = Promise.allSettled([runner.run({}), runner.run({})]);
  workers[0].onerror({});
  expect((await lost).map(({ reason }) => reason.message)).toEqual(
    Array(2).fill('it would not start'),
  );
  expect(workers[0].terminate).toHaveBeenCalled();

  const next = runner.run({});
  expect(workers[2]).not.toBe(workers[0]);
  workers[2].onmessage({ data: 'done' });
  expect(await next).toBe('done');
});
