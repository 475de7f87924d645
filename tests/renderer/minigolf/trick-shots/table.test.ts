import { describe, expect, test } from 'vitest';
import { cupsOf } from '../../../../holes/hole.ts';
import { advance } from '../../../../renderer/core/advance.ts';
import { startRound } from '../../../../renderer/core/start-round.ts';
import { bearing, wrapAngle } from '../../../../renderer/minigolf/angles.ts';
import { BUILT_IN } from '../../../../renderer/minigolf/catalogue.ts';
import { everyTick } from '../../../../renderer/minigolf/machinery.ts';
import { MINIGOLF } from '../../../../renderer/minigolf/referee.ts';
import { POWERS } from '../../../../renderer/minigolf/stroke.ts';
import { land } from '../../../../renderer/minigolf/trace.ts';
import { TRICK_SHOTS } from '../../../../renderer/minigolf/trick-shots/table.ts';
import { gradeOf } from '../../../../renderer/minigolf/trick-shots/trick-shot.ts';
import {
  featsFrom,
  LEEWAY,
  straightAngles,
  tricksIn,
} from '../../../../scripts/trick-shots/judge.ts';
import { search, terrainAt } from '../../../../scripts/trick-shots/search.ts';
import { WISHES } from '../../../../scripts/trick-shots/wishes.ts';
import { IS_SOAK, sized } from '../../../soak.ts';

const range = (first, last) => Array.from({ length: last - first + 1 }, (_, at) => first + at);
const distinct = (field) => new Set(TRICK_SHOTS.map(field)).size;

test('there are thirty, ten of each grade, the widest window first', () => {
  expect(TRICK_SHOTS.map(gradeOf)).toEqual(range(0, 29).map((index) => Math.floor(index / 10)));
  const windows = TRICK_SHOTS.map(({ window }) => window);
  expect(windows).toEqual(windows.toSorted((a, b) => b - a));
});

test('each has a hole and a name of its own, and they visit every course', () => {
  expect(distinct(({ course, hole }) => `${course} ${hole}`)).toBe(30);
  expect(distinct(({ name }) => name)).toBe(30);
  expect(distinct(({ course }) => course)).toBe(BUILT_IN.size);
  expect(distinct(({ trick }) => trick)).toBeGreaterThanOrEqual(10);
});

test('the table holds what the script wishes for', () => {
  const wished = ({ id, name, course, hole, trick }) => [id, name, course, hole, trick].join();
  expect(TRICK_SHOTS.map(wished).sort()).toEqual(WISHES.map(wished).sort());
  expect(distinct(({ id }) => id)).toBe(30);
});

describe.for(TRICK_SHOTS.map((shot, index) => ({ ...shot, index })))('$name', (shot) => {
  const { course, hole, from, solution, index } = shot;
  const terrain = terrainAt(course, hole);
  const ticks = everyTick(terrain.hole);
  const drops = (change) => land(terrain, from, { ...solution, ...change }).outcome === 'holed';
  const dropsTurned = (turn, change = {}) =>
    drops({ ...change, angle: wrapAngle(solution.angle + turn) });

  test('its solution is a hole in one for the referee, by its trick', () => {
    const whole = BUILT_IN.get(course);
    const round = startRound({
      game: 'minigolf',
      rules: MINIGOLF.rules,
      course: { ...whole, holes: [whole.holes[hole - 1]] },
      practice: true,
      players: [{ name: 'Ann' }],
    });
    expect(MINIGOLF.canLieAt(round, round.turn, from)).toBe(true);
    const placed = advance(round, { type: 'place', ball: from }, MINIGOLF);
    expect(advance(placed, { type: 'stroke', ...solution }, MINIGOLF).scores).toEqual([[1]]);
    expect(tricksIn(featsFrom(terrain, from, solution))).toContain(shot.trick);
  });

  test('its window is as wide as it says, and stays open a fifth of a second each way', () => {
    const [before, after] = [-1, 1].map((way) =>
      range(1, 180).findIndex((turn) => !dropsTurned(way * turn)),
    );
    expect(before + 1 + after).toBe(shot.window);
    for (const late of ticks.length > 1 ? range(-LEEWAY, LEEWAY) : []) {
      const tick = (solution.tick + late + ticks.length) % ticks.length;
      expect(range(-before, after).filter((turn) => !dropsTurned(turn, { tick }))).toEqual([]);
    }
  });

  if (index < 10)
    test('it forgives 3° to either side', () => {
      expect(range(-3, 3).filter((turn) => !dropsTurned(turn))).toEqual([]);
    });

  test('no digit drops when aimed straight at a cup, at any tick', () => {
    const dead = cupsOf(terrain.hole).map((cup) => bearing(from, cup));
    expect(straightAngles(terrain, from)).toEqual(expect.arrayContaining(dead));
    for (const angle of straightAngles(terrain, from)) {
      const when = dead.includes(angle) || IS_SOAK ? ticks : [solution.tick];
      const dropping = POWERS.filter((power) => when.some((tick) => drops({ angle, power, tick })));
      expect(dropping, `at ${angle}°`).toEqual([]);
    }
  });

  test('every stroke that drops is clever', { timeout: sized(10_000, 600_000) }, () => {
    const angles = range(0, 359).filter((angle) => (angle - solution.angle) % sized(10, 1) === 0);
    const dropping = sized([solution.tick], ticks).flatMap((tick) =>
      angles.flatMap((angle) => POWERS.map((power) => ({ angle, power, tick }))).filter(drops),
    );
    expect(dropping).toContainEqual(solution);
    const isPlain = (stroke) => tricksIn(featsFrom(terrain, from, stroke)).length === 0;
    expect(dropping.filter(isPlain)).toEqual([]);
  });

  if (IS_SOAK)
    test('the search finds it again', { timeout: 600_000 }, () => {
      const found = search(WISHES.find(({ id }) => id === shot.id));
      expect(found).toMatchObject({ from, solution, window: shot.window });
    });
});
