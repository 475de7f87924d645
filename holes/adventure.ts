import { BACK_NINE } from './adventure/back-nine.ts';
import { FRONT_NINE } from './adventure/front-nine.ts';
import { type Course, course } from './course.ts';
import type { Hole } from './hole.ts';

const atTheFair = (hole: Hole): Hole => ({ ...hole, scenery: 'fair' });

/** The front nine bring in the pieces one at a time, and the back nine combine them. */
export const ADVENTURE: Course = course('Adventure', [...FRONT_NINE, ...BACK_NINE].map(atTheFair), {
  lipOut: true,
});
