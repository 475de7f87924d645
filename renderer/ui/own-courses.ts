import { ownCourseName } from '../core/course-names.ts';
import type { OwnCourse, State } from './state.ts';

/** The family's courses under the names that tell them apart: to list or to play, not to store. */
export const shownCourses = ({ courses }: State): OwnCourse[] =>
  courses.map(({ id, course }) => ({
    id,
    course: { ...course, name: ownCourseName(courses, id) ?? course.name },
  }));
