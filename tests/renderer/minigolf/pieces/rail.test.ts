import { describe, expect, test } from 'vitest';
import { distanceBetween } from '../../../../holes/shape.ts';
import { showOf } from '../../../../renderer/minigolf/pictures/stroke-show.ts';
import { point } from '../../../../renderer/tandy/framebuffer.ts';
import { BLUE, LIGHT_GREEN } from '../../../../renderer/tandy/palette.ts';
import { across, happenings, lane, pathOf, rail, shoot } from '../holes.ts';
import { cameraOn, changedPoints, pointsThat, range } from '../pictures/camera.ts';

const farthestRight = (traced) => Math.max(...pathOf(traced).map(([x]) => x));

test('a rail at 45 degrees turns the ball through a right angle', () => {
  const traced = shoot(lane([rail([80, 120], [120, 80])]), 0, 3, { from: [20 + 2, 100] });
  expect(happenings(traced)).toEqual(['rail']);
  expect(traced.end[0]).toBe(farthestRight(traced));
  expect(traced.end[1]).toBeLessThan(70);
});

test('a rail of no length is a post, even if it is one way', () => {
  const post = lane([rail([70, 100], [70, 100], { oneWay: true })]);
  expect(happenings(shoot(post, 0, 2))).toEqual(['rail']);
  expect(happenings(shoot(post, 180, 2, { from: [100, 100] }))).toEqual(['rail']);
});

describe('a one-way gate', () => {
  // It runs up the screen, so the ball may pass from left to right.
  const gate = rail([100, 150], [100, 50], { oneWay: true });
  const beyond = { from: [140, 100] };

  test('lets the ball by unchanged, with a flap, and is a rail from the other side', () => {
    const [through, back] = [shoot(lane([gate]), 10, 3), shoot(lane([gate]), 170, 3, beyond)];
    expect([pathOf(through), happenings(through)]).toEqual([
      pathOf(shoot(lane(), 10, 3)),
      ['flap'],
    ]);
    expect(pathOf(back)).toEqual(pathOf(shoot(lane([{ ...gate, oneWay: false }]), 170, 3, beyond)));
  });

  test('never bounces a ball that crosses it at a slant, and shifts it only a little', () => {
    const slanted = lane([rail([50, 90], [150, 127], { oneWay: true })]);
    for (const angle of range(300, 320)) {
      const from = [60, 85];
      const [gated, bare] = [slanted, lane()].map((hole) => shoot(hole, angle, 2, { from }));
      expect(gated.bounces).toBe(bare.bounces);
      expect(distanceBetween(pathOf(gated)[47], bare.end)).toBeLessThan(6);
    }
  });

  test('holds under later ground, which still acts on the ball', () => {
    expect(happenings(shoot(lane([gate, across('ice', 90, 110)]), 180, 3, beyond))).toContain(
      'rail',
    );
    expect(shoot(lane([across('water', 100, 100), gate]), 0, 3).outcome).toBe('returned');
  });

  test('is not crept through backwards with help, nor reached through by the wide cup', () => {
    const hole = lane([gate], { cup: [96, 100] });
    const traced = shoot(hole, 180, 1, { from: [114, 100], cupRule: 'helped' });
    expect([traced.outcome, traced.end[0] > 100]).toEqual(['rest', true]);
  });

  test('flaps for a ball that creeps through with help', () => {
    const traced = shoot(lane([gate]), 0, 1, { from: [70, 60], cupRule: 'helped' });
    expect(happenings(traced)).toContain('flap');
  });

  test('is no place to rest', () => {
    for (const x of range(85, 91))
      expect(Math.abs(shoot(lane([gate]), 0, 1, { from: [x, 100] }).end[0] - 100)).toBeGreaterThan(
        3,
      );
  });

  test.for([
    [gate, 1],
    [{ ...gate, from: gate.to, to: gate.from }, -1],
  ])('has arrows whose heads are on the side to which it lets the ball', ([shown, side]) => {
    const green = pointsThat(cameraOn(lane([shown]))(0), (colour) => colour === LIGHT_GREEN).filter(
      ([x, y]) => Math.abs(x - 100) < 15 && y > 50 && y < 150,
    );
    const heightOn = (sign) =>
      new Set(green.filter(([x]) => Math.sign(x - 100) === sign).map(([, y]) => y)).size;
    expect(heightOn(side)).toBeGreaterThan(2 * heightOn(-side));
  });

  test('swings open where the ball passes, and shuts again', () => {
    const hole = lane([gate], { tee: [40, 85] });
    const at = cameraOn(hole);
    const traced = shoot(hole, 0, 4);
    const { tick } = traced.steps.find(({ happening }) => happening === 'flap');
    const beats = showOf(traced, hole.cup, false);
    const isOpen = (beat, y) => point(at(0, beat), 100, y) === BLUE;
    expect([isOpen(beats[tick - 1], 84), isOpen(beats[tick + 4], 84)]).toEqual([false, true]);
    expect(isOpen(beats[tick + 4], 132)).toBe(false);
    expect(changedPoints(at(0), at(0, beats[tick + 40]))).toEqual([]);
  });
});
