import { describe, expect, test } from 'vitest';
import { createRandom, pick } from '../../../renderer/core/random.ts';
import { strike, ticksRolled } from '../../../renderer/minigolf/ball/ball.ts';
import { roll } from '../../../renderer/minigolf/ball/roll.ts';
import { canRestOn, placeOf } from '../../../renderer/minigolf/cells.ts';
import { ticksToTry } from '../../../renderer/minigolf/machinery.ts';
import { terrainOf } from '../../../renderer/minigolf/terrain.ts';
import { land } from '../../../renderer/minigolf/trace.ts';
import {
  anyPiece,
  anyStroke,
  happenings,
  lane,
  madeUpHole,
  pathOf,
  restingPoints,
  shoot,
} from './holes.ts';

const across = (kind, left, right, more = {}) => ({ kind, box: [left, 50, right, 150], ...more });

describe('each piece', () => {
  test('water costs a stroke and gives the ball back', () => {
    expect(shoot(lane([across('water', 100, 120)]), 0, 5)).toMatchObject({
      outcome: 'returned',
      penalty: 1,
      end: [40, 100],
    });
  });

  test('a pixel of sand costs four moves', () => {
    expect(shoot(lane([across('sand', 61, 70)]), 0, 3).end).toEqual([40 + 108 - 30, 100]);
  });

  test('a slope gives two moves a pixel downhill, and takes them uphill', () => {
    expect(shoot(lane([across('slope', 61, 70, { down: 0 })]), 0, 3).end).toEqual([168, 100]);
    expect(shoot(lane([across('slope', 61, 70, { down: 180 })]), 0, 3).end).toEqual([128, 100]);
  });

  test('a ball that cannot climb a slope rolls back off it', () => {
    expect(shoot(lane([across('slope', 61, 160, { down: 180 })]), 0, 2).end[0]).toBeLessThan(61);
  });

  test('a slope bends a ball that crosses it', () => {
    expect(shoot(lane([across('slope', 61, 90, { down: 270 })]), 0, 3).end[1]).toBeGreaterThan(115);
  });

  test('a pipe carries the ball, which keeps its line unless the pipe has its own', () => {
    const pipe = { kind: 'pipe', from: [64, 100], to: [200, 120] };
    expect(shoot(lane([pipe]), 0, 2).end).toEqual([228, 120]);
    expect(shoot(lane([{ ...pipe, out: 90 }]), 0, 2).end).toEqual([200, 92]);
  });

  test('a bumper sends the ball back with 75 more moves', () => {
    expect(
      shoot(lane([across('bumper', 220, 230)]), 0, 2, { from: [200, 100] }).steps,
    ).toHaveLength(48 + 75);
  });

  test('a windmill lets the ball through or not, by the tick', () => {
    const hole = lane([across('windmill', 60, 90, { period: 120 })]);
    expect(shoot(hole, 0, 3, { tick: 0 })).toMatchObject({ bounces: 0, end: [148, 100] });
    expect(happenings(shoot(hole, 0, 3, { tick: 80 }))[0]).toBe('door');
    expect(pathOf(shoot(hole, 0, 3, { tick: 80 + 120 }))).toEqual(
      pathOf(shoot(hole, 0, 3, { tick: 80 })),
    );
    expect(happenings(shoot(hole, 0, 3, { from: [40, 70] }))[0]).toBe('bounce');
  });

  test('a drawbridge is water when it is up, and so is its moat', () => {
    const hole = lane([across('drawbridge', 60, 90, { period: 120 })]);
    expect(shoot(hole, 0, 3, { tick: 0 }).end).toEqual([148, 100]);
    expect(shoot(hole, 0, 3, { tick: 80 })).toMatchObject({ outcome: 'returned', penalty: 1 });
    expect(shoot(hole, 0, 3, { from: [40, 70] }).outcome).toBe('returned');
  });

  test('a ball that creeps on with help waits at the bank for the bridge to come down', () => {
    const hole = lane([across('drawbridge', 60, 70, { period: 240 })], { cup: [280, 100] });
    const { steps, end } = shoot(hole, 0, 1, { tick: 120, cupRule: 'helped' });
    expect([120 + steps.find(({ x }) => x === 60).tick, end]).toEqual([241, [92, 100]]);
  });

  test('the wheel lets the ball out somewhere else at each tick', () => {
    const hole = lane([{ kind: 'roulette', box: [140, 80, 180, 120], period: 240 }]);
    expect(new Set(ticksToTry(hole).map((tick) => `${shoot(hole, 0, 4, { tick }).end}`)).size).toBe(
      12,
    );
  });

  test('the bear takes the ball back for nothing, if he is there', () => {
    const hole = lane([across('bear', 60, 76, { period: 240 })]);
    expect(shoot(hole, 0, 3, { tick: 50 })).toMatchObject({
      outcome: 'returned',
      penalty: 0,
      end: [40, 100],
    });
    expect(shoot(hole, 0, 3, { tick: 0 }).end).toEqual([148, 100]);
  });

  test.for(['windmill', 'drawbridge', 'bear'])('no ball stays in the path of a %s', (kind) => {
    const [x] = shoot(lane([across(kind, 80, 96, { period: 720 })]), 0, 2).end;
    expect(x < 80 || x > 96).toBe(true);
  });
});

const TRAPS = {
  'slopes that face each other': [
    across('slope', 80, 159, { down: 0 }),
    across('slope', 160, 240, { down: 180 }),
  ],
  'a slope into a wall': [across('slope', 200, 300, { down: 0 })],
  'a slope into water': [across('slope', 100, 199, { down: 0 }), across('water', 200, 220)],
  'a tee beside water': [across('water', 41, 60)],
  'pipes that feed each other': [
    { kind: 'pipe', from: [100, 100], to: [200, 100] },
    { kind: 'pipe', from: [200, 100], to: [100, 100] },
  ],
  'a ball between two bumpers': [across('bumper', 20, 32), across('bumper', 48, 60)],
};
const KINDS = [
  'water',
  'sand',
  'slope',
  'slope',
  'pipe',
  'pipe',
  'bumper',
  'windmill',
  'drawbridge',
  'roulette',
  'bear',
];

/** The first stroke that takes over 20 s, or ends anywhere but on open field or in the cup. */
function firstBadStroke(hole, random, count) {
  const terrain = terrainOf(hole, pick(random, ['plain', 'lipOut', 'helped']));
  const points = restingPoints(terrain);
  const startsOnTee = canRestOn(terrain.cells[placeOf(hole.tee)]);
  for (let index = 0; index < count; index++) {
    const from = startsOnTee && index % 4 === 0 ? hole.tee : pick(random, points);
    const stroke = anyStroke(random);
    const ball = roll(terrain, strike(from, stroke), from);
    const endsWell =
      ball.outcome === 'holed' || canRestOn(terrain.cells[placeOf([ball.x, ball.y])]);
    if (!endsWell || ticksRolled(ball) > 20 * 60) return { hole, from, stroke };
  }
  return undefined;
}

describe('every one of a million strokes ends well within 20 seconds', () => {
  test.for(Object.keys(TRAPS))('with %s', (name) => {
    const random = createRandom(name.length);
    expect(firstBadStroke(lane(TRAPS[name]), random, 25_000)).toBeUndefined();
    const cluttered = lane([...KINDS.map((kind) => anyPiece(random, kind)), ...TRAPS[name]]);
    expect(firstBadStroke(cluttered, random, 25_000)).toBeUndefined();
  });

  test('on made-up holes that mix all the pieces', () => {
    for (let seed = 0; seed < 140; seed++) {
      const random = createRandom(seed);
      expect(firstBadStroke(madeUpHole(random, KINDS), random, 5000)).toBeUndefined();
    }
  });
});

test('a stroke that is watched ends as one that is not', () => {
  for (let seed = 0; seed < 20; seed++) {
    const random = createRandom(seed);
    const hole = madeUpHole(random, KINDS);
    const points = restingPoints(terrainOf(hole, 'plain'));
    for (let count = 0; count < 100; count++) {
      const [from, stroke] = [pick(random, points), anyStroke(random)];
      const { x, y } = land(terrainOf(hole, 'plain'), from, stroke);
      expect(shoot(hole, stroke.angle, stroke.power, { from, tick: stroke.tick }).end).toEqual([
        x,
        y,
      ]);
    }
  }
});
