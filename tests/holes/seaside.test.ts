import * as v from 'valibot';
import { expect, test } from 'vitest';
import { CourseSchema, courseText } from '../../holes/course.ts';
import { SEASIDE } from '../../holes/seaside.ts';
import { whyUnplayable } from '../../renderer/minigolf/solver/playable.ts';
import { terrainOn } from '../../renderer/minigolf/terrain.ts';

const { holes } = SEASIDE;
const holesWith = (wanted) =>
  holes.filter(({ pieces }) => pieces.some(({ kind, name }) => (name ?? kind) === wanted));

test('Seaside is a valid course file, whose names differ and fit the status row', () => {
  expect(v.parse(CourseSchema, JSON.parse(courseText(SEASIDE)))).toEqual(SEASIDE);
  expect(new Set(holes.map(({ name }) => name)).size).toBe(18);
  expect(holes.filter(({ name }) => name.length > 16)).toEqual([]);
});

test.for(['ferry', 'ramp', 'sandcastle'])('five holes or more have a %s', (wanted) => {
  expect(holesWith(wanted).length).toBeGreaterThanOrEqual(5);
});

test.for(holesWith('water'))('$name can be holed with no ferry and no ramp', (hole) => {
  const pieces = hole.pieces.filter(({ kind }) => kind !== 'ferry' && kind !== 'ramp');
  expect(whyUnplayable(terrainOn(SEASIDE, { ...hole, pieces }))).toBeUndefined();
});
