import { COURSE_FILE, type Course, MAX_HOLES } from '../../../holes/course.ts';
import type { Hole } from '../../../holes/hole.ts';
import { isNameTaken } from '../../core/course-names.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { encodeText } from '../../core/text-file.ts';

export const withoutPar = ({ par: _, ...hole }: Hole): Hole => hole;

export function withPar(hole: Hole, par: number | undefined): Hole {
  const { name, ...layout } = withoutPar(hole);
  return par === undefined ? { name, ...layout } : { name, par, ...layout };
}

/** Puts a hole in the place of another, or after the last. */
export const withHole = (course: Course, index: number, hole: Hole): Course => ({
  ...course,
  holes: course.holes.toSpliced(index, 1, hole),
});

export const withoutHole = (course: Course, index: number): Course => ({
  ...course,
  holes: course.holes.toSpliced(index, 1),
});

export function withHoleMoved(course: Course, from: number, to: number): Course {
  const { holes } = withoutHole(course, from);
  return { ...course, holes: holes.toSpliced(to, 0, course.holes[from] as Hole) };
}

/** Leaves every par to the model. */
export const withoutPars = (course: Course): Course => ({
  ...course,
  holes: course.holes.map(withoutPar),
});

export function withinLimits(course: Course): Result<Course> {
  if (course.holes.length > MAX_HOLES) return fail({ cause: 'tooManyHoles', most: MAX_HOLES });
  if (encodeText(JSON.stringify(course)).length >= COURSE_FILE.maxBytes)
    return fail({ cause: 'courseFull' });
  return ok(course);
}

/** The name, or the first of "Name 2", "Name 3"… that is not taken. */
export function freshName(name: string, taken: readonly string[]): string {
  let fresh = name;
  for (let count = 2; isNameTaken(fresh, taken); count++) fresh = `${name} ${count}`;
  return fresh;
}
