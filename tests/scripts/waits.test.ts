import { expect, test } from 'vitest';
import { CLASSIC } from '../../holes/classic.ts';
import { simulateWaits } from '../../scripts/bench/waits.ts';
import { sized } from '../soak.ts';

const course = { ...CLASSIC, holes: CLASSIC.holes.slice(0, sized(3, 18)) };
const longest = (waits) => waits.reduce((most, { strokes }) => Math.max(most, strokes), 0);

test('all together, a player who is still in waits for three strokes at most', () => {
  const [single, together] = ['single', 'together'].map((mode) =>
    simulateWaits(course, mode, sized(3, 200)),
  );
  expect(longest(together.filter(({ isInHole }) => isInHole))).toBe(3);
  expect(longest(single)).toBeGreaterThan(6);
  expect(together).toHaveLength(single.length);
});
