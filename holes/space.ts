import { type Course, lazyCourse } from './course.ts';
import type { Hole } from './hole.ts';
import { backNine } from './space/back-nine.ts';
import { frontNine } from './space/front-nine.ts';

const inOrbit = (hole: Hole): Hole => ({ ...hole, scenery: 'space' });

/** The one course of ours with slanted walls and true curves. */
export const SPACE: Course = lazyCourse({ name: 'Space', lipOut: true, curves: 'smooth' }, () =>
  [...frontNine(), ...backNine()].map(inOrbit),
);
