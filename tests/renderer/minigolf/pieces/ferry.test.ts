import { describe, expect, test } from 'vitest';
import { CLOCK_CYCLE } from '../../../../holes/hole.ts';
import { strike, ticksRolled } from '../../../../renderer/minigolf/ball/ball.ts';
import { roll } from '../../../../renderer/minigolf/ball/roll.ts';
import { pointOf } from '../../../../renderer/minigolf/cells.ts';
import { heldOpen } from '../../../../renderer/minigolf/machinery.ts';
import { evenShowOf, showOf } from '../../../../renderer/minigolf/pictures/stroke-show.ts';
import { isDocked, raftAt } from '../../../../renderer/minigolf/pieces/ferry/timetable.ts';
import { forEachPlace } from '../../../../renderer/minigolf/region.ts';
import { child } from '../../../../renderer/minigolf/solver/golfers.ts';
import { formOn } from '../../../../renderer/minigolf/solver/simulate.ts';
import { terrainOf } from '../../../../renderer/minigolf/terrain.ts';
import { trace } from '../../../../renderer/minigolf/trace.ts';
import { point } from '../../../../renderer/tandy/framebuffer.ts';
import { BROWN } from '../../../../renderer/tandy/palette.ts';
import { across, happenings, lane, shoot } from '../holes.ts';
import { cameraOn, range } from '../pictures/camera.ts';

const FERRY = { kind: 'ferry', box: [100, 88, 118, 112], to: [190, 100], period: 360 };
const WATER = across('water', 100, 199);
const river = (changes = {}, ...more) => lane([WATER, { ...FERRY, ...changes }, ...more]);
const [NEAR_BANK, FAR_BANK] = [
  [88, 100],
  [211, 100],
];
const BACK = { from: [260, 100] };

test('it carries a ball that finds it waiting, and leaves it ashore', () => {
  const traced = shoot(river(), 0, 4);
  expect(traced).toMatchObject({ outcome: 'rest', end: FAR_BANK, penalty: 0 });
  expect(happenings(traced)).toEqual(['aboard', 'castOff', 'ashore']);
  expect(shoot(river(), 180, 4, { ...BACK, tick: 180 }).end).toEqual(NEAR_BANK);
});

test('a ball that finds no raft meets whatever is there', () => {
  expect(shoot(river(), 0, 4, { tick: 180 }).penalty).toBe(1);
  expect(shoot(river(), 0, 4, { from: [40, 70] }).penalty).toBe(1);
  expect(shoot(lane([FERRY]), 0, 3, { tick: 120 }).end).toEqual([148, 100]);
});

describe.each(range(1, CLOCK_CYCLE).filter((period) => CLOCK_CYCLE % period === 0))(
  'with a period of %i',
  (period) => {
    const hole = river({ period, phase: 7 });
    const terrain = terrainOf(hole, 'plain');

    test.for([
      [0, hole.tee, FAR_BANK],
      [180, BACK.from, NEAR_BANK],
    ])('a stroke at %i° catches it about a third of the time', ([angle, from, bank]) => {
      const caught = range(0, period - 1)
        .map((tick) => roll(terrain, strike(from, { angle, power: 4, tick }), from))
        .filter(({ outcome }) => outcome === 'rest');
      // The ball takes a tick or so to roll from the raft's edge to the water's.
      expect(caught.length - Math.ceil(period / 3)).toBeOneOf([-1, 0, 1]);
      expect(new Set(caught.map(({ x, y }) => `${[x, y]}`))).toEqual(new Set([`${bank}`]));
    });
  },
);

test('with lots of help the ball waits on the bank for it, and still ends in time', () => {
  const hole = river({ period: 720 });
  const terrain = terrainOf(hole, 'helped');
  for (let tick = 0; tick < 720; tick += 31) {
    const { end, ticks } = shoot(hole, 0, 3, { tick, cupRule: 'helped' });
    const unwatched = roll(terrain, strike(hole.tee, { angle: 0, power: 3, tick }), hole.tee);
    expect(end[0]).toBeGreaterThan(FAR_BANK[0]);
    expect([ticks <= 20 * 60, ticksRolled(unwatched)]).toEqual([true, ticks]);
  }
  expect(happenings(shoot(hole, 0, 3, { tick: 300, cupRule: 'helped' }))[0]).toBe('quay');
});

test('the solver learns only whether the ball caught it', () => {
  const hole = river();
  const ball = strike(hole.tee, { angle: 0, power: 4, tick: 0 });
  ball.ticksAlike = range(0, 359);
  expect(roll(terrainOf(hole, 'plain'), ball, hole.tee).ticksAlike).toHaveLength(120);
});

test.for([
  ['a wall across its way', river({}, across('block', 150, 150))],
  ['a wall between the ball and its middle', river({}, across('block', 103, 103))],
  [
    'a gate across its way',
    river({}, { kind: 'rail', from: [150, 50], to: [150, 150], oneWay: true }),
  ],
  ['no shore at its far end', river({ to: [150, 100] })],
])('with %s it takes no ball', ([, hole]) => {
  expect(happenings(shoot(hole, 0, 4))).not.toContain('aboard');
});

test('it lands the ball beside a wall, and drops it in a cup on the way', () => {
  const { end } = shoot(river({}, { kind: 'block', box: [203, 96, 230, 104] }), 0, 4);
  expect([end[0] > 199, Math.abs(end[1] - 100) > 6]).toEqual([true, true]);
  expect(shoot({ ...river(), cup: [208, 102] }, 0, 4).outcome).toBe('holed');
});

test('each berth declares the other bank', () => {
  const hole = river();
  const { map } = terrainOf(hole, 'plain');
  const declared = [];
  for (const { surface, piece } of map.patches.slice(1))
    forEachPlace(surface.carriesTo(piece, map), (place) => declared.push(pointOf(place)));
  expect(declared).toEqual([FAR_BANK, NEAR_BANK]);
});

test('the aim guide finds it waiting at either end', () => {
  const still = heldOpen(river({ phase: 150 }));
  expect([shoot(still, 0, 4).end, shoot(still, 180, 4, BACK).end]).toEqual([FAR_BANK, NEAR_BANK]);
});

test.for([showOf, evenShowOf])('the ball is seen on the raft all the way over', (show) => {
  const hole = river();
  const at = cameraOn(hole);
  const beats = show(shoot(hole, 0, 4, { tick: 20 }), hole.cup, false);
  const crossing = range(121, 179).filter((clock) => !isDocked(FERRY, 0, clock));
  expect(crossing.map((clock) => beats[clock - 20].ball.at)).toEqual(
    crossing.map((clock) => raftAt(FERRY, clock)),
  );
  const [x, y] = beats[130].ball.at;
  expect(point(at(150), x, y + 1)).toBe(BROWN);
});

test('the simulated child, with lots of help, holes out nine times in ten', () => {
  const hole = { ...river(), tee: [50, 100], cup: [270, 100], field: [[20, 70, 300, 130]] };
  expect(formOn(terrainOf(hole, 'helped'), child, 40).holedShare).toBeGreaterThanOrEqual(0.9);
});

test('a ball that is knocked aboard rides across', () => {
  const crowd = { balls: [[70, 100]], cupRule: 'plain' };
  const { others } = trace(
    terrainOf(river(), 'plain'),
    [40, 100],
    { angle: 0, power: 4, tick: 0 },
    crowd,
  );
  expect(others[0].end).toEqual(FAR_BANK);
});
