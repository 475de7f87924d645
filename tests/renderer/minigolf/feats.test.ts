import { describe, expect, it } from 'vitest';
import { featsOf } from '../../../renderer/minigolf/feats.ts';
import { terrainOf } from '../../../renderer/minigolf/terrain.ts';
import { trace } from '../../../renderer/minigolf/trace.ts';
import { across, happenings, lane, rail, shoot } from './holes.ts';

const feats = (hole, angle, power, options) => featsOf(hole, shoot(hole, angle, power, options));

describe('banks', () => {
  it('counts each wall that turns the ball', () => {
    expect(
      [2, 3, 4, 5].map((power) => feats(lane(), 90, power, { from: [40, 110] }).banks),
    ).toEqual([0, 1, 2, 3]);
  });

  it('counts an ornament, though not as a wall', () => {
    const duck = lane([{ kind: 'ornament', name: 'duck', at: [100, 100] }]);
    expect(happenings(shoot(duck, 0, 3))).toEqual(['quack']);
    expect(feats(duck, 0, 3)).toMatchObject({ banks: 1, wallBanks: 0 });
  });

  it('counts two walls in a corner as one', () => {
    const options = { from: [60, 93] };
    expect(shoot(lane(), 135, 3, options).bounces).toBe(2);
    expect(feats(lane(), 135, 3, options).banks).toBe(1);
  });

  it('does not count a graze', () => {
    const options = { from: [40, 140] };
    expect(shoot(lane(), 355, 4, options).bounces).toBe(1);
    expect(feats(lane(), 355, 4, options).banks).toBe(0);
  });

  it('does not count a rattle down a gutter', () => {
    const gutter = lane([], { field: [[20, 97, 300, 103]] });
    expect(shoot(gutter, 30, 4).bounces).toBeGreaterThan(10);
    expect(feats(gutter, 30, 4).banks).toBeLessThan(2);
  });
});

describe('length', () => {
  it.each([0, 22, 45])('is what the digit rolls at %i degrees', (angle) => {
    expect(Math.abs(feats(lane(), angle, 4).length - 192)).toBeLessThan(4);
  });

  it('leaves out a pipe and the creep of help', () => {
    const piped = lane([{ kind: 'pipe', from: [60, 100], to: [200, 100] }]);
    expect(feats(piped, 0, 2).length).toBe(48);
    expect(feats(lane(), 0, 2, { cupRule: 'helped' }).length).toBe(48);
  });
});

describe('passing', () => {
  const timed = { period: 720 };

  it.each(['windmill', 'drawbridge'])('is coming out beyond a %s', (kind) => {
    const hole = lane([across(kind, 80, 110, timed)]);
    expect(feats(hole, 0, 3).passed).toEqual([kind]);
    expect(feats(hole, 0, 3, { tick: 500 }).passed).toEqual([]);
    expect(feats(hole, 0, 2).passed).toEqual([]);
    expect(feats(hole, 180, 3, { from: [150, 100] }).passed).toEqual([kind]);
  });

  it('is not going round a windmill, or under it by a pipe', () => {
    const mill = { kind: 'windmill', box: [80, 80, 110, 120], ...timed };
    expect(feats(lane([mill]), 0, 3, { from: [40, 60] }).passed).toEqual([]);
    const pipe = { kind: 'pipe', from: [60, 100], to: [100, 100] };
    expect(feats(lane([mill, pipe]), 0, 3).passed).toEqual(['pipe']);
  });

  it("is crossing the whole of the bear's beat, and keeping the ball", () => {
    const hole = lane([across('bear', 80, 96, timed)]);
    expect(feats(hole, 0, 3)).toMatchObject({ passed: ['bear'], mishap: undefined });
    expect(feats(hole, 0, 3, { tick: 160 })).toMatchObject({ passed: [], mishap: 'snatch' });
    expect(feats(hole, 0, 2).passed).toEqual([]);
  });

  it('is not getting by the bear only to roll back to him', () => {
    const hole = lane([across('bear', 80, 96, timed)], {
      field: [[20, 50, 200, 150]],
      cup: [190, 60],
    });
    const caught = shoot(hole, 0, 5, { tick: 80 });
    expect(happenings(caught)).toEqual(['bounce', 'snatch']);
    expect(featsOf(hole, caught).passed).toEqual([]);
  });

  it.each([
    [{ kind: 'ramp', box: [80, 90, 100, 110], out: 0 }],
    [{ kind: 'roulette', box: [100, 80, 140, 120], period: 720 }],
    [{ kind: 'ferry', box: [100, 90, 120, 110], to: [200, 100], period: 720 }],
    [rail([100, 150], [100, 50], { oneWay: true })],
  ])('is being sent on by $kind', (piece) => {
    expect(feats(lane([piece]), 0, 4).passed).toEqual([piece.kind]);
    expect(feats(lane([piece]), 0, 2).passed).toEqual([]);
  });

  it('lists the pieces as the ball came to them', () => {
    const hole = lane([
      { kind: 'pipe', from: [150, 100], to: [200, 100] },
      across('sand', 220, 225),
      across('windmill', 80, 110, timed),
      across('ice', 50, 60),
    ]);
    expect(feats(hole, 0, 4)).toMatchObject({
      passed: ['windmill', 'pipe'],
      touched: ['ice', 'sand'],
    });
  });
});

it('tells a splash, and a drop from a lip-out', () => {
  expect(feats(lane([across('water', 80, 90)]), 0, 3).mishap).toBe('splash');
  const hole = lane([], { cup: [80, 103] });
  expect(feats(hole, 0, 4, { cupRule: 'lipOut' })).toMatchObject({ holed: false });
  expect(feats(hole, 0, 3, { cupRule: 'lipOut' })).toMatchObject({ holed: true });
});

it('counts the balls that were knocked in', () => {
  const hole = lane([], { cup: [120, 100] });
  const crowd = {
    balls: [
      [80, 100],
      [80, 140],
    ],
    cupRule: 'plain',
  };
  const traced = trace(terrainOf(hole, 'plain'), hole.tee, { angle: 0, power: 3, tick: 0 }, crowd);
  expect(featsOf(hole, traced)).toMatchObject({ knockedIn: 1, holed: false });
});
