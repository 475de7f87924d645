import { type Course, course } from './course.ts';
import type { Hole } from './hole.ts';
import { BACK_NINE } from './space/back-nine.ts';
import { FRONT_NINE } from './space/front-nine.ts';

const inOrbit = (hole: Hole): Hole => ({ ...hole, scenery: 'space' });

/** The one course of ours with slanted walls and true curves. */
export const SPACE: Course = course('Space', [...FRONT_NINE, ...BACK_NINE].map(inOrbit), {
  lipOut: true,
  curves: 'smooth',
});
