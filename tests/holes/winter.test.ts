import * as v from 'valibot';
import { expect, test } from 'vitest';
import { CourseSchema, courseText } from '../../holes/course.ts';
import { WINTER } from '../../holes/winter.ts';
import { everyTick } from '../../renderer/minigolf/machinery.ts';
import { POWERS } from '../../renderer/minigolf/stroke.ts';
import { terrainOn } from '../../renderer/minigolf/terrain.ts';
import { land } from '../../renderer/minigolf/trace.ts';

const { holes } = WINTER;
const signatureOf = ({ pieces }) =>
  ['ice', 'cushion', 'mound'].filter((kind) => pieces.some((piece) => piece.kind === kind));

test('Winter is a valid course file, all in the snow', () => {
  expect(v.parse(CourseSchema, JSON.parse(courseText(WINTER)))).toEqual(WINTER);
  expect(holes.map(({ scenery }) => scenery)).toEqual(Array(18).fill('winter'));
});

test('each hole has its own name, short enough for the status row', () => {
  expect(new Set(holes.map(({ name }) => name)).size).toBe(18);
  expect(holes.filter(({ name }) => name.length > 16)).toEqual([]);
});

test('the first three holes bring in ice, snowdrifts and mounds, and the rest combine them', () => {
  expect(holes.slice(0, 3).map((hole) => signatureOf(hole).at(-1))).toEqual([
    'ice',
    'cushion',
    'mound',
  ]);
  expect(holes.slice(3).filter((hole) => signatureOf(hole).length < 2)).toEqual([]);
});

test.for(holes.slice(1))('$name is not aced along any arrow key', (hole) => {
  const strokes = [0, 90, 180, 270].flatMap((angle) =>
    POWERS.flatMap((power) => everyTick(hole).map((tick) => ({ angle, power, tick }))),
  );
  const terrain = terrainOn(WINTER, hole);
  expect(strokes.find((stroke) => land(terrain, hole.tee, stroke).outcome === 'holed')).toBe(
    undefined,
  );
});
