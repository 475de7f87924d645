import * as v from 'valibot';
import { beforeAll, describe, expect, test } from 'vitest';
import { CLASSIC } from '../../holes/classic.ts';
import { CourseSchema, courseText } from '../../holes/course.ts';
import { GENERATORS } from '../../holes/hole.ts';
import { checkHole } from '../../renderer/minigolf/solver/check-hole.ts';
import { fewestStrokes } from '../../renderer/minigolf/solver/fewest.ts';
import { rate } from '../../renderer/minigolf/solver/simulate.ts';
import { terrainOf } from '../../renderer/minigolf/terrain.ts';
import { trace } from '../../renderer/minigolf/trace.ts';
import { skillFigures } from '../../scripts/bench/skill.ts';

const { holes } = CLASSIC;
const count = (passes) => holes.filter(passes).length;

describe('the classic course', () => {
  test('is a valid course file of eighteen holes, with no lip-outs', () => {
    expect(v.parse(CourseSchema, JSON.parse(courseText(CLASSIC)))).toEqual(CLASSIC);
    expect(holes).toHaveLength(18);
    expect(CLASSIC.lipOut).toBe(false);
  });

  test('gives each hole its own name, short enough for the status row', () => {
    expect(new Set(holes.map(({ name }) => name)).size).toBe(18);
    expect(holes.filter(({ name }) => name.length > 16)).toEqual([]);
  });

  test('has one plain hole from each generator, and furnishes the rest with blocks', () => {
    const plain = holes.filter(({ pieces }) => pieces.length === 0);
    const furnished = holes.filter(({ pieces }) => pieces.length > 0);
    expect(plain.map(({ generator }) => generator)).toEqual(GENERATORS);
    expect(new Set(furnished.map(({ generator }) => generator))).toEqual(new Set(GENERATORS));
    expect(new Set(holes.flatMap(({ pieces }) => pieces.map(({ kind }) => kind)))).toEqual(
      new Set(['block']),
    );
  });

  test('has several holes of each par, and is harder coming in than going out', () => {
    for (const wanted of [2, 3, 4]) expect(count(({ par }) => par === wanted)).toBeGreaterThan(2);
    const parOf = (nine) => nine.reduce((total, { par }) => total + par, 0);
    expect(parOf(holes.slice(9))).toBeGreaterThan(parOf(holes.slice(0, 9)));
  });

  test('has at least twelve holes that can be aced', () => {
    expect(
      count((hole) => fewestStrokes(terrainOf(hole, 'plain')).length === 1),
    ).toBeGreaterThanOrEqual(12);
  });
});

describe.each(holes)('$name', (hole) => {
  const terrain = terrainOf(hole, 'plain');

  test('has no dead spot, and real strokes hole it within par', () => {
    const { deadSpots, solution } = checkHole(terrain);
    expect(deadSpots).toHaveLength(0);
    expect(solution.length).toBeLessThanOrEqual(hole.par);
    const last = solution.reduce(({ end }, stroke) => trace(terrain, end, stroke), {
      end: hole.tee,
    });
    expect(last.outcome).toBe('holed');
  });

  test("has the model's par", () => {
    expect(hole.par).toBe(rate(terrain).par);
  });
});

describe('over seeded rounds', () => {
  // The skill benchmark plays all 200, which takes a minute.
  const ROUNDS = 60;
  const figures = {};
  beforeAll(() => {
    Object.assign(figures, skillFigures(CLASSIC, ROUNDS));
  }, 300_000);

  test('hitting 9 at random takes at least 40 % more strokes than playing with care', () => {
    expect(figures.round.slogger / figures.round.steady).toBeGreaterThanOrEqual(1.4);
  });

  test('a child holes out nine times in ten, and seven in ten on every hole', () => {
    expect(figures.round.childHoled).toBeGreaterThanOrEqual(0.9);
    expect(figures.holes.filter(({ childHoled }) => childHoled < 0.7)).toEqual([]);
  });

  test('the strong rival beats par, the middle one is near it and the gentle one well over', () => {
    const { par, strong, middle, gentle } = figures.round;
    expect(strong).toBeLessThan(par);
    expect(Math.abs(middle - par)).toBeLessThanOrEqual(3);
    expect(gentle - par).toBeGreaterThanOrEqual(12);
    expect(gentle - par).toBeLessThanOrEqual(25);
  });
});
