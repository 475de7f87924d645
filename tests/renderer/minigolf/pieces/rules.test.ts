import { describe, expect, test } from 'vitest';
import { ticksToTry } from '../../../../renderer/minigolf/machinery.ts';
import { across, happenings, lane, pathOf, shoot } from '../holes.ts';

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
