import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { CLASSIC } from '../../holes/classic.ts';
import { CourseSchema, courseText } from '../../holes/course.ts';
import { GENERATORS } from '../../holes/hole.ts';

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
});
