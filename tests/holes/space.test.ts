import * as v from 'valibot';
import { expect, test } from 'vitest';
import { COURSE_FILE, CourseSchema, courseText } from '../../holes/course.ts';
import { SPACE } from '../../holes/space.ts';
import { POWERS } from '../../renderer/minigolf/stroke.ts';
import { terrainOn } from '../../renderer/minigolf/terrain.ts';
import { land } from '../../renderer/minigolf/trace.ts';

const { holes } = SPACE;

function acesOn(hole, angles, powers) {
  const terrain = terrainOn(SPACE, hole);
  const drops = (stroke) => land(terrain, hole.tee, stroke).outcome === 'holed';
  return angles.filter((angle) => powers.some((power) => drops({ angle, power, tick: 0 })));
}

// A slanted floor takes a box for nearly every row, so these holes come close to the limits.
test('Space is a valid course file, so a family can copy and change it', () => {
  const text = courseText(SPACE);
  expect(v.parse(CourseSchema, JSON.parse(text))).toEqual(SPACE);
  expect(text.length).toBeLessThan(COURSE_FILE.maxBytes);
});

test('each hole has its own name, short enough for the status row', () => {
  expect(new Set(holes.map(({ name }) => name)).size).toBe(18);
  expect(holes.filter(({ name }) => name.length > 16)).toEqual([]);
});

test.for(holes.slice(1))('$name is not aced straight along an axis', (hole) => {
  expect(acesOn(hole, [0, 90, 180, 270], POWERS)).toEqual([]);
});

test('the big dish gathers in most of the strokes that reach it', () => {
  const dish = holes.find(({ name }) => name === 'Big Dish');
  const pastTheReceiver = [179, 180, 181, 182, 183, 184, 185, 186, 201, 202, 203, 204, 205, 206];
  expect(acesOn(dish, pastTheReceiver, [5]).length).toBeGreaterThan(pastTheReceiver.length / 2);
});
