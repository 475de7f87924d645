import { expect, test } from 'vitest';
import { CLASSIC } from '../../../holes/classic.ts';
import { formFrom, headStartsFor } from '../../../renderer/core/head-start.ts';
import { createRandom, pick } from '../../../renderer/core/random.ts';
import { scorecardOf } from '../../../renderer/core/scorecard.ts';
import { playLaps, shareOutWins } from '../../../scripts/bench/head-start.ts';
import { ANN, BEN, finished } from '../../electron/store/fixtures.ts';
import { sized } from '../../soak.ts';

const times = (count, toPar) => Array(count).fill(toPar);

test('only the better half of the last 36 holes counts', () => {
  expect(formFrom([...times(18, 4), ...times(18, 1), ...times(9, -2)])).toBe(1);
  expect(formFrom([...times(18, 2), ...times(18, 1)])).toBe(1);
  expect([formFrom([3]), formFrom([])]).toEqual([3, null]);
});

test('a better half that is up and down is worse form than a steady one', () => {
  const streaky = formFrom([...times(9, -2), ...times(27, 0)]);
  expect(streaky).toBeCloseTo(0.3);
  expect(formFrom(times(36, -1))).toBe(-1);
});

test.for([
  ['the best gets none, and nobody more than two', [1, 2, 9], [0, 9, 20]],
  ['a small gap earns nothing', [1, 1.2], [0, 0]],
  ['a newcomer gets none, and is taken to play to par', [null, 1], [0, 9]],
  ['a newcomer gets none against an expert either', [null, -2], [0, 0]],
  ['one alone has it against par', [1], [9]],
])('%s', ([, forms, tenths]) => expect(headStartsFor(forms)).toEqual(tenths));

const winnersWith = (headStart, changes = {}) =>
  scorecardOf(
    finished({ version: 2, players: [ANN, { ...BEN, headStart }], ...changes }),
  ).leaders.map(({ name }) => name);

test('whole strokes come off, and a tie is shared', () => {
  expect([14, 15, 18, 19].map((tenths) => winnersWith(tenths).join())).toEqual([
    'Ann',
    'Ann,Ben',
    'Ann,Ben',
    'Ben',
  ]);
});

test('no head start wins for one who missed a hole', () => {
  expect(
    winnersWith(20, {
      scores: [
        [7, 7, 7],
        [null, 1, 1],
      ],
    }),
  ).toEqual(['Ann']);
});

test('with head starts, the child and each rival win one round in eight', () => {
  // Playing is the slow part, so the rounds are dealt from a few plays of each hole.
  const laps = [...Array(sized(12, 200)).keys()];
  const plays = playLaps(CLASSIC, laps.length, 1);
  const random = createRandom(1);
  const holes = Array.from(
    { length: 400 * 18 },
    (_, at) => plays[pick(random, laps) * 18 + (at % 18)],
  );
  const outcomes = shareOutWins(holes, 18);
  expect(outcomes.filter(({ share }) => share < 1 / 8)).toEqual([]);
  expect(outcomes.filter(({ shareWithout }) => shareWithout < 1 / 8).length).toBeGreaterThan(1);
});
