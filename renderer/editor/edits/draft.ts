import * as v from 'valibot';
import { MAX_HOLES } from '../../../holes/course.ts';
import { type Hole, HoleSchema } from '../../../holes/hole.ts';
import { IdSchema } from '../../core/player.ts';

const HEADER = { format: 'minigolf-1000/draft', version: 1 } as const;

/** A hole with changes that are not in its course yet. */
export const DraftSchema = v.object({
  format: v.literal(HEADER.format),
  version: v.literal(HEADER.version),
  /** A new course does not exist until its first hole is saved. */
  courseId: IdSchema,
  /** One past the course's last hole, if the hole is new. */
  index: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_HOLES - 1)),
  hole: HoleSchema,
});
export type Draft = v.InferOutput<typeof DraftSchema>;

export const DRAFT_FILE = { ...HEADER, maxBytes: 2 ** 20, schema: DraftSchema };

/** Where a hole belongs. */
export type Slot = Pick<Draft, 'courseId' | 'index'>;

export const draftOf = ({ courseId, index }: Slot, hole: Hole): Draft => ({
  ...HEADER,
  courseId,
  index,
  hole,
});
