import * as v from 'valibot';
import { SpotSchema } from './round.ts';

// What the printed card shows besides the scores. The window works it out, since that takes the
// games' painters and referees, and the main process only lays it out.

const Index = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const LARGEST_ART = 320;

const ArtSchema = v.pipe(
  v.array(v.pipe(v.string(), v.maxLength(LARGEST_ART), v.regex(/^[.0-9a-f]+$/, 'is not art'))),
  v.minLength(1),
  v.maxLength(LARGEST_ART),
  v.readonly(),
);

const LineSchema = v.array(SpotSchema);

/** Where one ball went in one stroke, whether it was struck or knocked. */
const TrailSchema = v.object({
  seat: Index,
  /** A pipe or a flight ends one line, and the next starts where the ball shows again. */
  lines: v.array(LineSchema),
  flights: v.array(LineSchema),
  /** A ball that is lost is put back, or dropped, with no line to show it. */
  ending: v.picklist(['rest', 'holed', 'lost']),
  isBest: v.optional(v.boolean()),
});
export type Trail = v.InferOutput<typeof TrailSchema>;

/** A hole from above. Every place is in the art's pixels. */
const SketchSchema = v.object({
  name: v.string(),
  art: ArtSchema,
  /** For each of the art's sixteen digits, as 0xRRGGBB. */
  tints: v.pipe(v.array(v.pipe(Index, v.maxValue(0xffffff))), v.length(16)),
  tee: SpotSchema,
  cups: v.array(SpotSchema),
  trails: v.array(TrailSchema),
});
export type Sketch = v.InferOutput<typeof SketchSchema>;

export const KeepsakeSchema = v.object({
  /** One for each hole, or none if the course cannot be read. */
  sketches: v.array(SketchSchema),
  praise: v.array(v.object({ seat: Index, words: v.string(), picture: ArtSchema })),
  bestStroke: v.optional(v.object({ seat: Index, hole: Index, words: v.string() })),
  stickers: v.array(v.object({ title: v.string(), art: ArtSchema, seats: v.array(Index) })),
});
export type Keepsake = v.InferOutput<typeof KeepsakeSchema>;
