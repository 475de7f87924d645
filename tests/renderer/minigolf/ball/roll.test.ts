import { describe, expect, test } from 'vitest';
import { cosine, ONE, sine } from '../../../../renderer/minigolf/angles.ts';
import { block, happenings, lane, pathOf, shoot } from '../holes.ts';

describe('a stroke', () => {
  test.for([
    [1, 12],
    [2, 48],
    [5, 300],
    [9, 972],
  ])('digit %i makes %i moves, in 0.45 s a digit', ([power, moves]) => {
    const { steps, ticks } = shoot(lane(), 0, power);
    expect([steps.length, ticks]).toEqual([moves, 27 * power]);
  });

  test('0 is right and 90 is up', () => {
    expect([0, 90, 180, 270].map((angle) => shoot(lane(), angle, 1).end)).toEqual([
      [52, 100],
      [40, 88],
      [28, 100],
      [40, 112],
    ]);
  });

  test('slows evenly: three quarters of the way in half the time', () => {
    expect(shoot(lane(), 0, 4).steps.filter(({ tick }) => tick <= 54)).toHaveLength(144);
  });

  test('our sines are the true ones, rounded', () => {
    for (let angle = 0; angle < 360; angle++) {
      expect(Math.abs(sine(angle) - ONE * Math.sin((angle * Math.PI) / 180))).toBeLessThanOrEqual(
        0.5,
      );
      expect(cosine(180 - angle) + cosine(angle)).toBe(0);
    }
  });
});

describe('a bounce', () => {
  test('reverses dx at a side wall, and uses up the move', () => {
    const stroke = shoot(lane(), 180, 1, { from: [25, 100] });
    expect(pathOf(stroke).map(([x]) => x)).toEqual([
      24, 23, 22, 22, 23, 24, 25, 26, 27, 28, 29, 30,
    ]);
    expect(happenings(stroke)).toEqual(['bounce']);
  });

  test('reverses dy at the top wall', () => {
    expect(shoot(lane(), 45, 2, { from: [100, 60] })).toMatchObject({ bounces: 1, end: [133, 76] });
  });

  test('reverses both when only the two together would touch', () => {
    const path = pathOf(shoot(lane([block(110, 110, 130, 130)]), 315, 2, { from: [100, 100] }));
    expect(path.every(([x, y]) => x === y)).toBe(true);
    expect(Math.max(...path.map(([x]) => x))).toBe(108);
  });

  test('is axis-aligned off a rounded corner too', () => {
    const path = pathOf(
      shoot(lane([], { field: [[20, 50, 300, 150, 40]] }), 180, 3, { from: [100, 62] }),
    );
    expect(new Set(path.map(([, y]) => y))).toEqual(new Set([62]));
    expect(Math.min(...path.map(([x]) => x))).toBeGreaterThan(30);
  });

  test('the ball fits a gap of five pixels, and not one of four', () => {
    const through = (gap) =>
      shoot(lane([block(100, 50, 101, 97), block(100, 98 + gap, 101, 150)]), 0, 3).bounces === 0;
    expect([through(5), through(4)]).toEqual([true, false]);
  });
});

describe('the cup', () => {
  const passing = (offset, power, cupRule) =>
    shoot(lane([], { cup: [100, 100 + offset] }), 0, power, { cupRule });

  test('takes a ball within four pixels at any pace', () => {
    expect(passing(4, 9, 'plain')).toMatchObject({ outcome: 'holed', end: [100, 104] });
    expect(pathOf(passing(4, 9, 'plain')).at(-1)).toEqual([100, 100]);
    expect(passing(5, 4, 'plain').outcome).toBe('rest');
  });

  test('with lipOut, takes a fast ball only within one pixel', () => {
    expect(passing(1, 4, 'lipOut').outcome).toBe('holed');
    expect(passing(2, 4, 'lipOut').outcome).toBe('rest');
    expect(happenings(passing(2, 4, 'lipOut'))).toEqual(['rattle']);
  });

  test('with lipOut, 108 moves left is slow enough and 109 is not', () => {
    const grazing = (x) => shoot(lane([], { cup: [x, 104] }), 0, 4, { cupRule: 'lipOut' }).outcome;
    expect([grazing(40 + 192 - 108), grazing(40 + 192 - 109)]).toEqual(['holed', 'rest']);
  });

  test('is wider with lots of help, but not through a wall', () => {
    expect(passing(8, 9, 'helped').outcome).toBe('holed');
    const walled = lane([block(20, 103, 300, 103)], { cup: [100, 107] });
    expect(shoot(walled, 0, 3, { cupRule: 'helped' }).outcome).toBe('rest');
  });

  test('with lots of help, a ball that has stopped creeps closer', () => {
    const [x, y] = shoot(lane([], { cup: [280, 100] }), 0, 1, { cupRule: 'helped' }).end;
    expect(x).toBeGreaterThan(80);
    expect(y).toBe(100);
  });
});
