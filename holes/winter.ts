import { type Course, course } from './course.ts';
import type { Hole } from './hole.ts';
import { BACK_NINE } from './winter/back-nine.ts';
import { FRONT_NINE } from './winter/front-nine.ts';

const inTheSnow = (hole: Hole): Hole => ({ ...hole, scenery: 'winter' });

/** The first three holes bring in ice, snowdrifts and mounds, and every hole is a picture. */
export const WINTER: Course = course('Winter', [...FRONT_NINE, ...BACK_NINE].map(inTheSnow), {
  lipOut: true,
});
