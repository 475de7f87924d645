import { expect, test } from 'vitest';
import {
  choose,
  record,
  redo,
  startHistory,
  undo,
} from '../../../../renderer/editor/edits/history.ts';
import { move } from '../../../../renderer/editor/edits/reshape.ts';
import { LANE } from '../fixtures.ts';

const START = startHistory(LANE);
const nudged = (history, gesture?) => record(history, move(history.now, [1, 0]), gesture);
const teeX = ({ now }) => now.hole.tee[0];

test('undo and redo walk the steps, and stop at the ends', () => {
  const twice = nudged(nudged(START));
  expect([undo(twice), undo(undo(twice)), redo(undo(twice))].map(teeX)).toEqual([41, 40, 42]);
  expect(undo(START)).toBe(START);
  expect(redo(twice)).toBe(twice);
});

test('a gesture is one step, until a part is chosen', () => {
  const dragged = nudged(nudged(START, 'drag'), 'drag');
  expect(teeX(undo(dragged))).toBe(40);
  expect(teeX(undo(nudged(choose(dragged, { type: 'tee' }), 'drag')))).toBe(42);
});

test('a new edit ends what could be redone, but one that changes nothing does not', () => {
  const undone = undo(nudged(START));
  expect(nudged(undone).future).toEqual([]);
  expect(record(undone, move(undone.now, [0, 0]))).toBe(undone);
});
