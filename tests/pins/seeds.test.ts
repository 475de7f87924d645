import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { test } from 'vitest';
import { IS_SOAK } from '../soak.ts';
import { digest, expectPinned } from './pin.ts';

const NAMES = Array.from({ length: 100 }, (_, index) => `seed:${index + 1}`);

/** This is the longest run of all, so every core makes a share of the courses. */
async function makeCourses() {
  const cores = availableParallelism();
  const shares = Array.from({ length: cores }, async (_, core) => {
    const workerData = NAMES.filter((_, index) => index % cores === core);
    const worker = new Worker(new URL('./seeds-worker.ts', import.meta.url), { workerData });
    const [courses] = await once(worker, 'message');
    return courses;
  });
  return new Map((await Promise.all(shares)).flat());
}

test.runIf(IS_SOAK)('seeds 1 to 100 have the holes and pars that they had', async () => {
  const courses = await makeCourses();
  const lines = NAMES.map((name) => {
    const course = courses.get(name);
    return `${digest([JSON.stringify(course)])} ${name} ${course.holes.map(({ par }) => par).join('')}`;
  });
  await expectPinned(lines, 'seeds');
});
