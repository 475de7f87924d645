import { type Course, lazyCourse } from './course.ts';
import type { Hole } from './hole.ts';
import { backNine } from './winter/back-nine.ts';
import { frontNine } from './winter/front-nine.ts';

const inTheSnow = (hole: Hole): Hole => ({ ...hole, scenery: 'winter' });

/** The first three holes bring in ice, snowdrifts and mounds, and every hole is a picture. */
export const WINTER: Course = lazyCourse({ name: 'Winter', lipOut: true }, () =>
  [...frontNine(), ...backNine()].map(inTheSnow),
);
