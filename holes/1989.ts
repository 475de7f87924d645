import { BACK_NINE } from './1989/back-nine.ts';
import { FRONT_NINE } from './1989/front-nine.ts';
import { type Course, course } from './course.ts';

/** As the magazine column describes its course: three generic holes, and fifteen made from them. */
export const COURSE_1989: Course = course('1989', [...FRONT_NINE, ...BACK_NINE]);
