import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { COURSE_FILE, CourseSchema, courseText } from '../../holes/course.ts';
import { SEASIDE } from '../../holes/seaside.ts';
import { SPACE } from '../../holes/space.ts';
import { WINTER } from '../../holes/winter.ts';
import { onceFor } from '../../renderer/core/remember.ts';
import { everyTick } from '../../renderer/minigolf/machinery.ts';
import { deadSpotsOn } from '../../renderer/minigolf/solver/dead-spots.ts';
import {
  isAcedWithoutAiming,
  LEAST_SHIFT,
  shiftByPieces,
} from '../../renderer/minigolf/solver/dullness.ts';
import { fewestStrokes } from '../../renderer/minigolf/solver/fewest.ts';
import { POWERS } from '../../renderer/minigolf/stroke.ts';
import { terrainOn } from '../../renderer/minigolf/terrain.ts';
import { land } from '../../renderer/minigolf/trace.ts';
import { overCourse, reportOn } from '../../scripts/bench/course-report.ts';
import { IS_SOAK, sized } from '../soak.ts';

describe.each([SEASIDE, WINTER, SPACE])('$name', (course) => {
  const { holes } = course;

  test('has eighteen holes from all three generators, and two or more are par 4 or more', () => {
    expect(holes).toHaveLength(18);
    expect(new Set(holes.map(({ generator }) => generator)).size).toBe(3);
    expect(holes.filter(({ par }) => par >= 4).length).toBeGreaterThanOrEqual(2);
  });

  // A slanted floor takes a box for nearly every row, so Space comes close to the limits.
  test('is a valid course file, so a family can copy and change it', () => {
    const text = courseText(course);
    expect(v.parse(CourseSchema, JSON.parse(text))).toEqual(course);
    expect(text.length).toBeLessThan(COURSE_FILE.maxBytes);
  });

  test('is all in its own scenery', () => {
    expect(holes.map(({ scenery }) => scenery)).toEqual(Array(18).fill(course.name.toLowerCase()));
  });

  test('gives each hole its own name, short enough for the status row', () => {
    expect(new Set(holes.map(({ name }) => name)).size).toBe(18);
    expect(holes.filter(({ name }) => name.length > 16)).toEqual([]);
  });

  test('has rails and smooth curves only if it is Space', () => {
    const hasRails = holes.some(({ pieces }) => pieces.some(({ kind }) => kind === 'rail'));
    expect([hasRails, course.curves === 'smooth']).toEqual(Array(2).fill(course.name === 'Space'));
  });

  test.for(holes)('$name is fair, needs aim, and has pieces that matter', (hole) => {
    const terrain = terrainOn(course, hole);
    expect(deadSpotsOn(terrain).flaw).toBeUndefined();
    expect(fewestStrokes(terrain).strokes.length).toBeLessThan(hole.par);
    expect(hole !== holes[0] && isAcedWithoutAiming(terrain)).toBe(false);
    expect(shiftByPieces(terrain)).toBeGreaterThanOrEqual(LEAST_SHIFT);
  });

  test.for(holes.slice(1))('$name is not aced straight along an axis', (hole) => {
    const terrain = terrainOn(course, hole);
    const strokes = [0, 90, 180, 270].flatMap((angle) =>
      POWERS.flatMap((power) => everyTick(hole).map((tick) => ({ angle, power, tick }))),
    );
    const drops = (stroke) => land(terrain, hole.tee, stroke).outcome === 'holed';
    expect(strokes.find(drops)).toBeUndefined();
  });

  const reportFor = onceFor((hole) => reportOn(terrainOn(course, hole), hole === holes[0]));

  test.for(holes.slice(0, sized(1, 18)))("$name has the model's par, and suits a child", (hole) => {
    expect(reportFor(hole).faults).toEqual([]);
    expect(reportFor(hole).childHoled).toBeGreaterThanOrEqual(0.7);
  });

  test.runIf(IS_SOAK)('the slogger takes 60 % more, and the child holes out nine in ten', () => {
    const { more, childHoled } = overCourse(holes.map(reportFor));
    expect(more).toBeGreaterThanOrEqual(0.6);
    expect(childHoled).toBeGreaterThanOrEqual(0.9);
  });
});
