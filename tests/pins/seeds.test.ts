import { test } from 'vitest';
import { lookUp, wholeCourse } from '../../renderer/minigolf/catalogue.ts';
import { IS_SOAK } from '../soak.ts';
import { digest, expectPinned } from './pin.ts';

test.runIf(IS_SOAK)('seeds 1 to 100 have the holes and pars that they had', async () => {
  const lines = Array.from({ length: 100 }, (_, index) => {
    const name = `seed:${index + 1}`;
    const course = wholeCourse(lookUp(name));
    return `${digest([JSON.stringify(course)])} ${name} ${course.holes.map(({ par }) => par).join('')}`;
  });
  await expectPinned(lines, 'seeds');
});
