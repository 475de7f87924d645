import { test } from 'vitest';
import { IS_SOAK } from '../soak.ts';
import { digest, expectPinned } from './pin.ts';
import { shareOut } from './share-out.ts';

const NAMES = Array.from({ length: 100 }, (_, index) => `seed:${index + 1}`);

test.runIf(IS_SOAK)('seeds 1 to 100 have the holes and pars that they had', async () => {
  const courses = await shareOut(NAMES, new URL('./seeds-worker.ts', import.meta.url));
  const lines = NAMES.map((name) => {
    const course = courses.get(name);
    return `${digest([JSON.stringify(course)])} ${name} ${course.holes.map(({ par }) => par).join('')}`;
  });
  await expectPinned(lines, 'seeds');
});
