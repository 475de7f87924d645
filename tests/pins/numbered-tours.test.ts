import { expect, test } from 'vitest';
import { lookUp, ratedHole } from '../../renderer/minigolf/catalogue.ts';
import { IS_SOAK, sized } from '../soak.ts';
import { digest, expectPinned } from './pin.ts';
import { shareOut } from './share-out.ts';

// A family may have told a friend a tour's number, and a stored round asks for its later holes by it.

const SAMPLES = [
  ['tour:1', 0],
  ['tour:1', 10],
  ['tour:261225', 0],
  ['tour:261225', 5],
  ['tour:4294967295', 17],
];

test('some holes of some tours are as they were', async () => {
  const lines = sized(SAMPLES.slice(0, 3), SAMPLES).map(([name, index]) => {
    const hole = ratedHole(lookUp(name), index);
    return `${digest([JSON.stringify(hole)])} ${name} hole ${index + 1}, par ${hole.par}: ${hole.name}`;
  });
  await expectPinned(lines, sized('numbered-tours-few', 'numbered-tours-sampled'));
});

const NAMES = Array.from({ length: 50 }, (_, index) => `tour:${index + 1}`);

test.runIf(IS_SOAK)('tours 1 to 50 are good courses, with the holes that they had', async () => {
  const reports = await shareOut(NAMES, new URL('./numbered-tours-worker.ts', import.meta.url));
  const faults = NAMES.flatMap((name) => reports.get(name).faults.map((it) => `${name}, ${it}`));
  expect(faults).toEqual([]);
  const lines = NAMES.map((name) => {
    const { course } = reports.get(name);
    return `${digest([JSON.stringify(course)])} ${name} ${course.holes.map(({ par }) => par).join('')}`;
  });
  await expectPinned(lines, 'numbered-tours');
});
