import { describe, expect, test } from 'vitest';
import { onceFor } from '../../renderer/core/remember.ts';
import { BUILT_IN } from '../../renderer/minigolf/catalogue.ts';
import { deadSpotsOn } from '../../renderer/minigolf/solver/dead-spots.ts';
import {
  isAcedWithoutAiming,
  LEAST_SHIFT,
  shiftByPieces,
} from '../../renderer/minigolf/solver/dullness.ts';
import { fewestStrokes } from '../../renderer/minigolf/solver/fewest.ts';
import { terrainOn } from '../../renderer/minigolf/terrain.ts';
import { overCourse, reportOn } from '../../scripts/bench/course-report.ts';
import { IS_SOAK, sized } from '../soak.ts';

const PLACES = ['seaside', 'winter', 'space'].flatMap((name) => BUILT_IN.get(name) ?? []);

describe.each(PLACES)('$name', (course) => {
  const { holes } = course;

  test('has eighteen holes from all three generators, and two or more are par 4 or more', () => {
    expect(holes).toHaveLength(18);
    expect(new Set(holes.map(({ generator }) => generator)).size).toBe(3);
    expect(holes.filter(({ par }) => par >= 4).length).toBeGreaterThanOrEqual(2);
  });

  test('has rails and smooth curves only if it is Space', () => {
    const hasRails = holes.some(({ pieces }) => pieces.some(({ kind }) => kind === 'rail'));
    expect([hasRails, course.curves === 'smooth']).toEqual(Array(2).fill(course.name === 'Space'));
  });

  test.for(holes)('$name is fair, needs aim, and has pieces that matter', (hole) => {
    const terrain = terrainOn(course, hole);
    expect(deadSpotsOn(terrain).flaw).toBeUndefined();
    expect(fewestStrokes(terrain).strokes.length).toBeLessThanOrEqual(hole.par);
    expect(hole !== holes[0] && isAcedWithoutAiming(terrain)).toBe(false);
    expect(shiftByPieces(terrain)).toBeGreaterThanOrEqual(LEAST_SHIFT);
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
