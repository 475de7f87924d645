import { expect, test } from 'vitest';
import { explain } from '../../../../renderer/core/explain.ts';
import { freshName, withinLimits } from '../../../../renderer/editor/edits/course-edits.ts';
import { BLOCK, LANE, laneWith, yardOf } from '../fixtures.ts';

const crowded = (piece) => yardOf(...Array(99).fill(laneWith(...Array(200).fill(piece))));

test('a course is held to 99 holes and 1 MB', () => {
  const windmill = { kind: 'windmill', box: [100, 100, 120, 120], period: 240 };
  expect(withinLimits(crowded(BLOCK)).ok).toBe(true);
  expect(explain(withinLimits(crowded(windmill)).problem)).toMatch('over 1 MB');
  expect(explain(withinLimits(yardOf(...Array(100).fill(LANE))).problem)).toMatch('99 holes');
});

test('a name that is taken gains a number', () => {
  expect(freshName('Yard', ['Yard', 'Yard 2'])).toBe('Yard 3');
});
