import { describe, expect, test } from 'vitest';
import { createRandom, pick } from '../../../../renderer/core/random.ts';
import { wrapAngle } from '../../../../renderer/minigolf/angles.ts';
import { PIECE_KINDS } from '../../../../renderer/minigolf/pieces/looks.ts';
import { routesToCup } from '../../../../renderer/minigolf/routes.ts';
import { bestStroke, caddieStroke } from '../../../../renderer/minigolf/solver/best-stroke.ts';
import { walkLeft } from '../../../../renderer/minigolf/solver/choice.ts';
import { Fan } from '../../../../renderer/minigolf/solver/fan.ts';
import { attempt, STEADY_HAND, slipped } from '../../../../renderer/minigolf/solver/hand.ts';
import { POWERS } from '../../../../renderer/minigolf/stroke.ts';
import { terrainOf } from '../../../../renderer/minigolf/terrain.ts';
import { land } from '../../../../renderer/minigolf/trace.ts';
import { sized } from '../../../soak.ts';
import { anyStroke, block, lane, madeUpHole, restingPoints } from '../holes.ts';

const summary = ({ x, y, outcome, bounces, penalty }) =>
  `${x},${y} ${outcome} ${bounces} ${penalty}`;

test('the fan gives the landings of the strokes played one by one', () => {
  for (let seed = 0; seed < sized(6, 24); seed++) {
    const random = createRandom(seed);
    const terrain = terrainOf(
      madeUpHole(random, seed % 3 ? PIECE_KINDS : []),
      pick(random, ['plain', 'lipOut', 'helped']),
    );
    const from = pick(random, restingPoints(terrain));
    const fan = new Fan(terrain, from);
    for (let count = 0; count < 1000; count++) {
      const { angle, power, tick } = anyStroke(random);
      const moment = tick % fan.ticks.length;
      expect(summary(fan.at(angle, power, moment))).toBe(
        summary(land(terrain, from, { angle, power, tick: fan.ticks[moment] })),
      );
    }
  }
});

describe('the steady player', () => {
  test('misses by 3 degrees, and by a digit one time in five', () => {
    const random = createRandom(1);
    const tries = Array.from({ length: 20_000 }, () =>
      attempt(STEADY_HAND, { angle: 180, power: 5, tick: 0 }, random),
    );
    const mean = (value) => tries.reduce((sum, stroke) => sum + value(stroke), 0) / tries.length;
    expect(Math.sqrt(mean(({ angle }) => (angle - 180) ** 2))).toBeCloseTo(3, 1);
    expect(mean(({ power }) => Number(power !== 5))).toBeCloseTo(0.2, 1.7);
  });

  test.for([
    ['a still hole', [block(150, 80, 160, 120)]],
    [
      'a moving one',
      [
        { kind: 'windmill', box: [130, 50, 170, 150], period: 120 },
        { kind: 'bear', box: [210, 50, 226, 150], period: 240 },
      ],
    ],
  ])('picks what a search of every stroke would pick on %s', ([, pieces]) => {
    const terrain = terrainOf(lane(pieces), 'plain');
    for (const from of [
      [40, 100],
      [190, 130],
      [270, 90],
    ]) {
      const fan = new Fan(terrain, from);
      const expected = (angle, power, moment) =>
        STEADY_HAND.reduce(
          (work, miss) =>
            work +
            miss.chance *
              walkLeft(
                routesToCup(terrain).distance,
                fan.at(wrapAngle(angle + miss.degrees), slipped(power, miss.digits), moment),
              ),
          0,
        );
      let least = Number.POSITIVE_INFINITY;
      for (const moment of fan.ticks.keys()) {
        for (let angle = 0; angle < 360; angle++) {
          for (const power of POWERS)
            if (fan.at(angle, power, moment).bounces <= 2)
              least = Math.min(least, expected(angle, power, moment));
        }
      }
      const best = bestStroke(terrain, from);
      expect(land(terrain, from, best).bounces).toBeLessThanOrEqual(2);
      expect(expected(best.angle, best.power, fan.ticks.indexOf(best.tick))).toBeCloseTo(least, 6);
    }
  });
});

test('the caddie aims straight at the cup on an open lane', () => {
  const terrain = terrainOf(lane([], { field: [[16, 78, 303, 135]], cup: [281, 106] }), 'plain');
  expect([80, 160, 240].map((x) => caddieStroke(terrain, [x, 106]).angle)).toEqual([0, 0, 0]);
});
