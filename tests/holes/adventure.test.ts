import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { ADVENTURE } from '../../holes/adventure.ts';
import { CourseSchema, courseText } from '../../holes/course.ts';
import { GENERATORS } from '../../holes/hole.ts';
import { lookUp } from '../../renderer/minigolf/catalogue.ts';
import { cycleOf } from '../../renderer/minigolf/machinery.ts';
import { checkHole } from '../../renderer/minigolf/solver/check-hole.ts';
import { child, slogger } from '../../renderer/minigolf/solver/golfers.ts';
import { formOn, rate } from '../../renderer/minigolf/solver/simulate.ts';
import { terrainOf } from '../../renderer/minigolf/terrain.ts';
import { trace } from '../../renderer/minigolf/trace.ts';

const KINDS = 'sand water slope bumper windmill pipe drawbridge roulette bear'.split(' ');
const SLOW = { timeout: 120_000 };

const { holes } = ADVENTURE;
const kindsOn = ({ pieces }) => KINDS.filter((kind) => pieces.some((piece) => piece.kind === kind));
const sumOf = (figure) => holes.reduce((total, hole) => total + figure(hole), 0);

describe('the adventure course', () => {
  test('is a valid course file of eighteen holes at the fair, with lip-outs', () => {
    expect(v.parse(CourseSchema, JSON.parse(courseText(ADVENTURE)))).toEqual(ADVENTURE);
    expect(holes.map(({ scenery }) => scenery)).toEqual(Array(18).fill('fair'));
    expect(lookUp('adventure')).toMatchObject({ name: 'Adventure', lipOut: true, holeCount: 18 });
  });

  test('gives each hole its own name, short enough for the status row', () => {
    expect(new Set(holes.map(({ name }) => name)).size).toBe(18);
    expect(holes.filter(({ name }) => name.length > 16)).toEqual([]);
  });

  test('uses all three generators', () => {
    expect(new Set(holes.map(({ generator }) => generator))).toEqual(new Set(GENERATORS));
  });

  test('brings in one new piece on each of the first nine holes', () => {
    const newOn = (hole, index) =>
      kindsOn(hole).filter((kind) => !holes.slice(0, index).flatMap(kindsOn).includes(kind));
    expect(holes.slice(0, 9).map(newOn)).toEqual(KINDS.map((kind) => [kind]));
  });

  test('combines pieces on each of the last nine, and uses them all again there', () => {
    const backNine = holes.slice(9).map(kindsOn);
    expect(backNine.filter((kinds) => kinds.length < 2)).toEqual([]);
    expect(new Set(backNine.flat())).toEqual(new Set(KINDS));
  });

  test('keeps nobody waiting more than six seconds for their moment', () => {
    expect(Math.max(...holes.map(cycleOf))).toBeLessThanOrEqual(360);
  });

  test("keeps the first hole's field above the lesson's panel", () => {
    expect(Math.max(...holes[0].field.map((box) => box[3]))).toBeLessThan(144);
  });
});

describe.each(holes)('$name', SLOW, (hole) => {
  const terrain = terrainOf(hole, 'lipOut');

  test('is fair, and real strokes hole it', () => {
    const { flaw, solution } = checkHole(terrain);
    expect(flaw).toBeUndefined();
    const last = solution.reduce(({ end }, stroke) => trace(terrain, end, stroke), {
      end: hole.tee,
    });
    expect(last.outcome).toBe('holed');
  });

  test("has the model's par", () => {
    expect(hole.par).toBe(rate(terrain).par);
  });

  test('is holed by a child with lots of help seven times in ten', () => {
    expect(formOn(terrainOf(hole, 'helped'), child).holedShare).toBeGreaterThanOrEqual(0.7);
  });
});

describe('over seeded rounds', SLOW, () => {
  test('hitting 9 at random takes at least 60 % more strokes than playing with care', () => {
    const wild = sumOf((hole) => formOn(terrainOf(hole, 'lipOut'), slogger).mean);
    const careful = sumOf((hole) => rate(terrainOf(hole, 'lipOut')).mean);
    expect(wild / careful).toBeGreaterThanOrEqual(1.6);
  });

  test('a child holes out nine times in ten', () => {
    const holed = sumOf((hole) => formOn(terrainOf(hole, 'helped'), child).holedShare);
    expect(holed / holes.length).toBeGreaterThanOrEqual(0.9);
  });
});
