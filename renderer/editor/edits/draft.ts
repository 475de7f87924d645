import * as v from 'valibot';
import { MAX_HOLES } from '../../../holes/course.ts';
import { type Hole, HoleSchema } from '../../../holes/hole.ts';
import { holeVersion, NEWEST_VERSION, VERSIONS } from '../../../holes/version.ts';
import { IdSchema } from '../../core/player.ts';

const FORMAT = 'minigolf-1000/draft';

/** A hole with changes that are not in its course yet. */
export const DraftSchema = v.object({
  format: v.literal(FORMAT),
  version: v.picklist(VERSIONS),
  /** A new course does not exist until its first hole is saved. */
  courseId: IdSchema,
  /** One past the course's last hole, if the hole is new. */
  index: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_HOLES - 1)),
  hole: HoleSchema,
});
export type Draft = v.InferOutput<typeof DraftSchema>;

export const DRAFT_FILE = {
  format: FORMAT,
  version: NEWEST_VERSION,
  maxBytes: 2 ** 20,
  schema: DraftSchema,
};

/** Where a hole belongs. */
export type Slot = Pick<Draft, 'courseId' | 'index'>;

export const draftOf = ({ courseId, index }: Slot, hole: Hole): Draft => ({
  format: FORMAT,
  version: holeVersion(hole),
  courseId,
  index,
  hole,
});
