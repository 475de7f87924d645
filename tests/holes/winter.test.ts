import { expect, test } from 'vitest';
import { WINTER } from '../../holes/winter.ts';

const { holes } = WINTER;
const signatureOf = ({ pieces }) =>
  ['ice', 'cushion', 'mound'].filter((kind) => pieces.some((piece) => piece.kind === kind));

test('the first three holes bring in ice, snowdrifts and mounds, and the rest combine them', () => {
  expect(holes.slice(0, 3).map((hole) => signatureOf(hole).at(-1))).toEqual([
    'ice',
    'cushion',
    'mound',
  ]);
  expect(holes.slice(3).filter((hole) => signatureOf(hole).length < 2)).toEqual([]);
});
