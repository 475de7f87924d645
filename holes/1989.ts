import { backNine } from './1989/back-nine.ts';
import { frontNine } from './1989/front-nine.ts';
import { type Course, lazyCourse } from './course.ts';

/** As the magazine column describes its course: three generic holes, and fifteen made from them. */
export const COURSE_1989: Course = lazyCourse({ name: '1989' }, () => [
  ...frontNine(),
  ...backNine(),
]);
