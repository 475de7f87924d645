import { describe, expect, test } from 'vitest';
import { distanceBetween } from '../../../../holes/shape.ts';
import { createRandom } from '../../../../renderer/core/random.ts';
import { along, wrapAngle } from '../../../../renderer/minigolf/angles.ts';
import { POWERS } from '../../../../renderer/minigolf/stroke.ts';
import { across, anyStroke, happenings, lane, pathOf, shoot } from '../holes.ts';
import { range } from '../pictures/camera.ts';

const SCREENFUL = [0, 16, 319, 183];
const open = (pieces, more = {}) => lane(pieces, { field: [SCREENFUL], cup: [8, 24], ...more });

describe('ice', () => {
  const rink = lane([{ kind: 'ice', box: [20, 50, 300, 150] }]);

  test.for(POWERS)('a %i slides three times as far, for three times as long', (power) => {
    const [sliding, rolling] = [shoot(rink, 0, power), shoot(lane(), 0, power)];
    expect(sliding.steps).toHaveLength(3 * rolling.steps.length);
    expect(Math.abs(sliding.ticks - 3 * rolling.ticks)).toBeLessThan(3);
  });

  test('the ball may rest on it', () => expect(shoot(rink, 0, 1).end).toEqual([76, 100]));

  test('30 pixels of it cost 10 moves', () => {
    const traced = shoot(lane([across('ice', 61, 75), across('ice', 76, 90)]), 0, 3);
    expect([traced.end, happenings(traced)]).toEqual([[40 + 108 + 20, 100], ['ice']]);
  });

  test('the ball keeps its speed as it comes on', () => {
    const tickAt = (hole, x) => shoot(hole, 0, 3).steps.find((step) => step.x === x).tick;
    expect(tickAt(lane([across('ice', 61, 200)]), 70)).toBe(tickAt(lane(), 70));
  });

  test('a ball between bumpers still stops in time', () => {
    const hole = lane([...rink.pieces, across('bumper', 20, 24), across('bumper', 296, 300)]);
    expect(shoot(hole, 0, 9).ticks).toBeLessThan(16 * 60);
  });
});

describe('a slope', () => {
  test.for([1, 2, 3])('of grade %i gives that many moves a pixel, and takes as many', (grade) => {
    const endOn = (down) => shoot(lane([across('slope', 61, 70, { down, grade })]), 0, 3).end[0];
    expect([endOn(0), endOn(180)]).toEqual([148 + 10 * grade, 148 - 10 * grade]);
  });

  test.for([17, 45, 120, 200, 333])('rolls a ball back towards %i', (down) => {
    const from = [160, 100];
    for (const grade of [1, 2, 3]) {
      const hole = open([{ kind: 'slope', box: [142, 82, 178, 118], down, grade }]);
      const { end, ticks } = shoot(hole, wrapAngle(down + 180), 1, { from });
      const far = Math.round(distanceBetween(from, end));
      expect(far).toBeGreaterThan(18);
      expect(distanceBetween(end, along(from, down, far))).toBeLessThan(far / 10);
      expect(ticks).toBeLessThan(4 * 60);
    }
  });
});

describe('a bowl', () => {
  const bowl = { kind: 'bowl', box: [130, 70, 190, 130] };
  const from = [120, 100];

  test.for([1, 2, 3])('of grade %i brings a soft ball to rest at its bottom', (grade) => {
    for (const angle of range(0, 35)) {
      const { end, ticks } = shoot(open([{ ...bowl, grade }]), angle, 2, { from });
      expect(distanceBetween(end, [160, 100])).toBeLessThan(4);
      expect(ticks).toBeLessThan(5 * 60);
    }
  });

  test('drops it, if the cup is there', () => {
    const hole = open([bowl], { cup: [160, 100] });
    const outcomes = range(0, 35).map((angle) => shoot(hole, angle, 2, { from }).outcome);
    expect(new Set(outcomes)).toEqual(new Set(['holed']));
  });

  test('takes a firm stroke to leave', () => {
    const farAfter = (power) => shoot(open([bowl]), 0, power, { from: [160, 100] }).end[0] - 160;
    expect(Math.abs(farAfter(2))).toBeLessThan(4);
    expect(farAfter(3)).toBeGreaterThan(30);
  });
});

describe.each([
  ['bowl', 1],
  ['mound', -1],
])('a %s', (kind, inwards) => {
  const hole = open([{ kind, box: [130, 70, 189, 129] }]);

  test('bends a ball that passes its middle, and a slower one more', () => {
    const bendOf = (power) =>
      inwards * (shoot(hole, 0, power, { from: [110, 85] }).steps.find(({ x }) => x > 195).y - 85);
    expect(bendOf(4)).toBeGreaterThan(bendOf(7));
    expect(bendOf(7)).toBeGreaterThan(2);
  });

  test('is the same on both sides', () => {
    const random = createRandom(3);
    const wide = open([{ kind, box: [100, 60, 219, 141] }], { cup: [0, 0] });
    for (let count = 0; count < 40; count++) {
      const { angle, power } = anyStroke(random);
      const left = shoot(wide, angle, power, { from: [95, 90] });
      const right = shoot(wide, wrapAngle(180 - angle), power, { from: [224, 90] });
      expect(pathOf(right).map(([x, y]) => [319 - x, y])).toEqual(pathOf(left));
    }
  });
});

test('a mound sends back a ball that cannot climb it, and lets a harder one over', () => {
  const hole = lane([{ kind: 'mound', box: [60, 70, 120, 130] }]);
  expect(shoot(hole, 0, 2).end[0]).toBeLessThan(60);
  expect(shoot(hole, 0, 4).end[0]).toBeGreaterThan(200);
});
