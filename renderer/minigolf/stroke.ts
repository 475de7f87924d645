import * as v from 'valibot';

const whole = (least: number, most: number) => {
  const message = ({ received }: { received: string }): string =>
    `should be a whole number from ${least} to ${most}, not ${received}`;
  return v.pipe(
    v.number(message),
    v.integer(message),
    v.minValue(least, message),
    v.maxValue(most, message),
  );
};

export const LAST_TICK = 2 ** 31 - 1;

export const StrokeSchema = v.object({
  angle: whole(0, 359),
  power: whole(1, 9),
  /** The hole's clock when the ball is struck. */
  tick: v.optional(whole(0, LAST_TICK), 0),
});
export type Stroke = v.InferOutput<typeof StrokeSchema>;

export const POWERS = [1, 2, 3, 4, 5, 6, 7, 8, 9] as const;

/** Moves of one pixel that a digit gives. */
export const movesFor = (power: number): number => 12 * power * power;
