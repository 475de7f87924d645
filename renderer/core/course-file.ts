import { COURSE_FILE, type Course, courseText } from '../../holes/course.ts';
import { fail, ok, type Result } from './result.ts';
import { encodeText } from './text-file.ts';

/** Leaves out `"pieces": []` and `"lipOut": false`, which say what goes without saying. */
const unlessUsual = (_key: string, value: unknown): unknown =>
  value === false || (Array.isArray(value) && value.length === 0) ? undefined : value;

/** A file that can be read again: as a person would write it if that fits, and else with no spaces. */
export function courseFile(course: Course): Result<string> {
  const compact = JSON.stringify(course, unlessUsual);
  const text = [courseText(course), `${compact}\n`, compact].find(
    (form) => encodeText(form).length <= COURSE_FILE.maxBytes,
  );
  return text ? ok(text) : fail({ cause: 'courseFull' });
}
