import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { ADVENTURE } from '../../holes/adventure.ts';
import { CourseSchema, courseText } from '../../holes/course.ts';
import { GENERATORS } from '../../holes/hole.ts';
import { lookUp } from '../../renderer/minigolf/catalogue.ts';
import { cycleOf } from '../../renderer/minigolf/machinery.ts';

const KINDS = 'sand water slope bumper windmill pipe drawbridge roulette bear'.split(' ');

const { holes } = ADVENTURE;
const kindsOn = ({ pieces }) => KINDS.filter((kind) => pieces.some((piece) => piece.kind === kind));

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
});
