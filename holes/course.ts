import * as v from 'valibot';
import { type Hole, HoleSchema, listOf, TitleSchema } from './hole.ts';
import { courseVersion, NEWEST_VERSION, VERSIONS } from './version.ts';

export const MAX_HOLES = 99;

const FORMAT = 'minigolf-1000/course';

const CourseFieldsSchema = v.strictObject({
  format: v.literal(FORMAT),
  version: v.picklist(VERSIONS),
  name: TitleSchema,
  lipOut: v.optional(v.boolean()),
  holes: listOf(HoleSchema, 1, MAX_HOLES),
});
export type Course = v.InferOutput<typeof CourseFieldsSchema>;

/** With the version that its contents need, whichever it had before. */
export const versioned = (given: Course): Course => ({ ...given, version: courseVersion(given) });

/** A person who adds a new field to an old file need not know to change its version. */
export const CourseSchema = v.pipe(CourseFieldsSchema, v.transform(versioned));

export const COURSE_FILE = {
  format: FORMAT,
  version: NEWEST_VERSION,
  maxBytes: 2 ** 20,
  schema: CourseSchema,
};

export const course = (name: string, holes: readonly Hole[], lipOut = false): Course =>
  versioned({ format: FORMAT, version: 1, name, lipOut, holes: [...holes] });

/** JSON with each point and box on one line, as a person would write it. */
export const courseText = (written: Course): string =>
  `${JSON.stringify(written, null, 2).replace(/\[\n[\d\s,]+\]/g, (numbers) => `[${numbers.match(/\d+/g)?.join(', ')}]`)}\n`;
