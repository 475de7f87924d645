import { describe, expect, test } from 'vitest';
import { createRandom, pick } from '../../../renderer/core/random.ts';
import { wrapAngle } from '../../../renderer/minigolf/angles.ts';
import { pointOf } from '../../../renderer/minigolf/cells.ts';
import { explainFlaw } from '../../../renderer/minigolf/explain-flaw.ts';
import { routesToCup } from '../../../renderer/minigolf/routes.ts';
import {
  bestStroke,
  caddieStroke,
  walkLeft,
} from '../../../renderer/minigolf/solver/best-stroke.ts';
import { checkHole } from '../../../renderer/minigolf/solver/check-hole.ts';
import { Fan } from '../../../renderer/minigolf/solver/fan.ts';
import { attempt, STEADY_HAND, slipped } from '../../../renderer/minigolf/solver/hand.ts';
import { POWERS } from '../../../renderer/minigolf/stroke.ts';
import { terrainOf } from '../../../renderer/minigolf/terrain.ts';
import { land } from '../../../renderer/minigolf/trace.ts';
import { anyStroke, block, lane, madeUpHole, restingPoints } from './holes.ts';

const check = (hole) => checkHole(terrainOf(hole, 'plain'));
const summary = ({ x, y, outcome, bounces, penalty }) =>
  `${x},${y} ${outcome} ${bounces} ${penalty}`;

function outcomesOf(hole, strokes) {
  let from = hole.tee;
  return strokes.map((stroke) => {
    const { x, y, outcome } = land(terrainOf(hole, 'plain'), from, stroke);
    from = [x, y];
    return outcome;
  });
}

describe('the proof', () => {
  test('passes an open lane, with a solution that holes the ball', () => {
    const { flaw, deadSpots, solution, par } = check(lane());
    expect([flaw, deadSpots.length, par]).toEqual([undefined, 0, 2]);
    expect(outcomesOf(lane(), solution)).toEqual(['holed']);
  });

  test.for([
    ['a walled-off cup', [block(200, 50, 200, 150)], /cut off/, [290, 60]],
    [
      'a gap too narrow for the ball',
      [block(200, 50, 205, 97), block(200, 102, 205, 150)],
      /wide enough/,
      [290, 60],
    ],
    ['a tee inside a block', [block(30, 90, 50, 110)], /tee is in a block/, [40, 100]],
    ['a cup inside a block', [block(280, 50, 300, 70)], /cup is in a block/, [290, 60]],
    [
      'water from wall to wall',
      [{ kind: 'water', box: [200, 50, 220, 150] }],
      /cut off/,
      [290, 60],
    ],
  ])('rejects %s', ([, pieces, cause, at]) => {
    const { flaw, solution, deadSpots } = check(lane(pieces));
    expect(explainFlaw(flaw)).toMatch(cause);
    expect([flaw.at, solution]).toEqual([at, undefined]);
    expect(deadSpots.length).toBeGreaterThan(0);
  });

  test('passes a gap just as wide as the ball', () => {
    expect(check(lane([block(200, 50, 205, 97), block(200, 103, 205, 150)])).flaw).toBeUndefined();
  });

  test('counts the places in a pit that a pipe leads into, but not in one that nothing reaches', () => {
    const field = [
      [20, 50, 300, 150],
      [20, 160, 33, 173],
    ];
    const trapped = check(lane([{ kind: 'pipe', from: [150, 140], to: [25, 165] }], { field }));
    expect(trapped.deadSpots).toHaveLength(10 * 10);
    expect(trapped.flaw.at[1]).toBeGreaterThan(160);
    expect(check(lane([], { field })).deadSpots).toHaveLength(0);
  });

  test('finds the places from which a hill is too long for a 9', () => {
    const field = [
      [0, 95, 319, 103],
      [311, 16, 319, 103],
      [0, 16, 319, 24],
    ];
    const climb = (pieces) => lane(pieces, { field, tee: [10, 99], cup: [10, 20] });
    const hill = [
      { kind: 'slope', box: [16, 95, 319, 103], down: 180 },
      { kind: 'slope', box: [311, 16, 319, 94], down: 270 },
      { kind: 'slope', box: [20, 16, 310, 24], down: 0 },
    ];
    expect(check(climb([])).deadSpots).toHaveLength(0);
    expect([...check(climb(hill)).deadSpots].map(pointOf)).toContainEqual([10, 99]);
  });

  test('waits for the bridge', () => {
    const hole = lane([{ kind: 'drawbridge', box: [150, 50, 170, 150], period: 720, phase: 440 }], {
      cup: [280, 100],
    });
    const { flaw, solution } = check(hole);
    expect(flaw).toBeUndefined();
    expect(solution[0].tick).toBeGreaterThan(0);
    expect(outcomesOf(hole, solution)).toEqual(['holed']);
  });

  test('knows exactly that a long sandy lane takes two, and holds a par of 1 against it', () => {
    const hole = lane([{ kind: 'sand', box: [20, 50, 300, 150] }], { cup: [295, 100], par: 1 });
    const { flaw, solution } = check(hole);
    expect(outcomesOf(hole, solution)).toEqual(['rest', 'holed']);
    expect(explainFlaw(flaw)).toBe('it takes 2 strokes, and par is 1');
  });
});

const LIVELY = ['sand', 'slope', 'windmill', 'bear', 'roulette', 'bumper', 'pipe', 'drawbridge'];

test('the fan gives the landings of the strokes played one by one', () => {
  for (let seed = 0; seed < 24; seed++) {
    const random = createRandom(seed);
    const terrain = terrainOf(
      madeUpHole(random, seed % 3 ? LIVELY : []),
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
                routesToCup(terrain),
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
