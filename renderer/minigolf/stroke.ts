import * as v from 'valibot';
import { wholeNumberSchema } from '../core/round.ts';

export const LAST_TICK = 2 ** 31 - 1;

export const StrokeSchema = v.object({
  angle: wholeNumberSchema(0, 359),
  power: wholeNumberSchema(1, 9),
  /** The hole's clock when the ball is struck. */
  tick: v.optional(wholeNumberSchema(0, LAST_TICK), 0),
});
export type Stroke = v.InferOutput<typeof StrokeSchema>;

export const POWERS = [1, 2, 3, 4, 5, 6, 7, 8, 9] as const;

/** Moves of one pixel that a digit gives. */
export const movesFor = (power: number): number => 12 * power * power;
