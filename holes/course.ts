import * as v from 'valibot';
import { type Hole, HoleSchema, listOf, TitleSchema } from './hole.ts';

export const MAX_HOLES = 99;

const HEADER = { format: 'minigolf-1000/course', version: 1 } as const;

export const CourseSchema = v.strictObject({
  format: v.literal(HEADER.format),
  version: v.literal(HEADER.version),
  name: TitleSchema,
  lipOut: v.optional(v.boolean()),
  holes: listOf(HoleSchema, 1, MAX_HOLES),
});
export type Course = v.InferOutput<typeof CourseSchema>;

export const COURSE_FILE = { ...HEADER, maxBytes: 2 ** 20, schema: CourseSchema };

export const course = (name: string, holes: readonly Hole[], lipOut = false): Course => ({
  ...HEADER,
  name,
  lipOut,
  holes: [...holes],
});

/** JSON with each point and box on one line, as a person would write it. */
export const courseText = (written: Course): string =>
  `${JSON.stringify(written, null, 2).replace(/\[\n[\d\s,]+\]/g, (numbers) => `[${numbers.match(/\d+/g)?.join(', ')}]`)}\n`;
