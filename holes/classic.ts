import { BACK_NINE } from './classic/back-nine.ts';
import { FRONT_NINE } from './classic/front-nine.ts';
import { type Course, course } from './course.ts';

/** Boards and blocks only. The first three holes and the first nine are also played as rounds. */
export const CLASSIC: Course = course('Classic', [...FRONT_NINE, ...BACK_NINE]);
