import { describe, expect, test } from 'vitest';
import { BAG } from '../../../../renderer/big-golf/rules/clubs.ts';
import { BIG_NINE } from '../../../../renderer/big-golf/rules/course.ts';
import { headingTo, snapHeading } from '../../../../renderer/big-golf/rules/geometry.ts';
import { swingFor } from '../../../../renderer/big-golf/rules/golfer.ts';
import { lengthOf, pinOf, spotOn } from '../../../../renderer/big-golf/rules/layout.ts';
import { CALM, windOn } from '../../../../renderer/big-golf/rules/lie.ts';
import {
  colourOn,
  groundAt,
  isPlayable,
  pixelOf,
  planOf,
} from '../../../../renderer/big-golf/rules/plan.ts';
import { powerAt } from '../../../../renderer/big-golf/rules/power-bar.ts';
import { fittingPower } from '../../../../renderer/big-golf/rules/reach.ts';
import { BIG_GOLF, lieOf } from '../../../../renderer/big-golf/rules/referee.ts';
import { playShot } from '../../../../renderer/big-golf/rules/shot.ts';
import { advance } from '../../../../renderer/core/advance.ts';
import { between, createRandom, pick } from '../../../../renderer/core/random.ts';
import { startRound } from '../../../../renderer/core/start-round.ts';
import { sized } from '../../../soak.ts';

const { holes } = BIG_NINE;

const PIXELS = Array.from({ length: 72 * 168 }, (_, index) => [index % 72, Math.floor(index / 72)]);
const pixelsOf = (hole, colour) =>
  PIXELS.filter((pixel) => colourOn(planOf(hole), ...pixel) === colour);

function countPatches(hole, colour) {
  const left = new Set(pixelsOf(hole, colour).map(String));
  let patches = 0;
  for (const first of left) {
    patches++;
    const patch = [first.split(',').map(Number)];
    left.delete(first);
    for (const [x, y] of patch)
      patch.push(
        ...[
          [x + 1, y],
          [x - 1, y],
          [x, y + 1],
          [x, y - 1],
        ].filter((next) => left.delete(String(next))),
      );
  }
  return patches;
}

describe('the drawn plans', () => {
  const counts = (colour) => holes.map((hole) => countPatches(hole, colour));

  test('have these pars', () =>
    expect(holes.map(({ par }) => par)).toEqual([4, 3, 4, 5, 4, 4, 4, 3, 5]));
  test('have these bunkers', () => expect(counts(14)).toEqual([4, 2, 2, 2, 1, 1, 1, 1, 1]));
  test('have water from the third on', () =>
    expect(counts(4)).toEqual([0, 0, 1, 1, 1, 1, 1, 1, 1]));
  test('have these trees', () => expect(counts(13)).toEqual([2, 2, 1, 1, 1, 1, 2, 2, 2]));
  test('have a fairway on all but the second', () =>
    expect(counts(2).map(Boolean)).toEqual(holes.map((_, index) => index !== 1)));

  test('are this long, from the tee round the bends to the pixel that is the hole', () => {
    const METRES = [373, 155, 332, 441, 376, 365, 328, 138, 482];
    expect(holes.map(lengthOf)).toEqual(METRES);
    holes.forEach((hole, index) => {
      const bends = hole.legs.map((_, count) =>
        pixelOf(spotOn(hole, lengthOf({ legs: hole.legs.slice(0, count) }))),
      );
      const line = [...bends, ...pixelsOf(hole, 1)];
      const pixels = line
        .slice(1)
        .reduce((sum, [x, y], leg) => sum + Math.hypot(x - line[leg][0], y - line[leg][1]), 0);
      expect(Math.abs(pixels * 3 - METRES[index])).toBeLessThan(3);
    });
  });
});

const ROUNDS = sized(12, 200);
const SHOTS = sized(10_000, 100_000);

test.for([
  ['strong', 32, 36],
  ['middle', 34, 42],
  ['gentle', 44, 56],
])(`over ${ROUNDS} rounds the %s computer player averages %i to %i`, ([strength, least, most]) => {
  let strokes = 0;
  for (let seed = 0; seed < ROUNDS; seed++) {
    const random = createRandom(seed, 1);
    let round = startRound({
      game: 'links',
      rules: 1,
      seed,
      course: BIG_NINE,
      players: [{ name: 'Robo' }],
    });
    while (round.turn) {
      const { club, heading, step } = swingFor(lieOf(round, round.turn), strength, random);
      round = advance(round, { type: 'stroke', club, heading, power: powerAt(step) }, BIG_GOLF);
    }
    strokes += round.scores[0].reduce((sum, score) => sum + score);
  }
  expect(strokes / ROUNDS).toBeGreaterThanOrEqual(least);
  expect(strokes / ROUNDS).toBeLessThanOrEqual(most);
});

test(`${SHOTS} random shots all end on playable ground`, () => {
  const random = createRandom(1983);
  const notices = new Set();
  const lost = [];
  for (let shots = 0; shots < SHOTS; ) {
    const hole = pick(random, holes);
    const from = [random() * 216, random() * 504];
    if (!isPlayable(groundAt(hole, from))) continue;
    const shot = {
      club: pick(random, BAG),
      heading: between(random, 0, 359),
      power: between(random, 2, 19),
    };
    const { end, notice } = playShot(
      { hole, wind: windOn(shots++, 0), from, isOnTee: random() < 0.1 },
      shot,
      random,
    );
    if (!isPlayable(groundAt(hole, end))) lost.push({ from, shot });
    notices.add(notice);
  }
  expect(lost).toEqual([]);
  expect([...notices].filter(Boolean).sort()).toEqual([
    'bounds',
    'bunker',
    'putter',
    'tree',
    'water',
  ]);
});

test.for([1, 5])(
  'from anywhere on a green, the nearest aim in steps of %i° and the fitting power hole out within three putts',
  (step) => {
    let most = 0;
    for (const hole of holes) {
      for (const [x, y] of [...pixelsOf(hole, 3), ...pixelsOf(hole, 1)]) {
        for (const corner of Array(16).keys()) {
          let from = [
            x * 3 + 0.01 + (corner % 4) * 0.99,
            (167 - y) * 3 + 0.01 + (corner >> 2) * 0.99,
          ];
          for (let putts = 1; putts <= 4; putts++) {
            const lie = { hole, wind: CALM, from, isOnTee: false };
            const { end, isHoled } = playShot(
              lie,
              {
                club: 'PT',
                heading: snapHeading(headingTo(from, pinOf(hole)), step),
                power: fittingPower(lie, 'PT'),
              },
              createRandom(0),
            );
            most = Math.max(most, putts);
            from = end;
            if (isHoled) break;
          }
        }
      }
    }
    expect(most).toBeLessThanOrEqual(3);
  },
);
