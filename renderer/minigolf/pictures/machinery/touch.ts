import type { Point } from '../../../../holes/shape.ts';

/** The ball met a piece a moment ago, and the piece still shows it. */
export type Touch = {
  readonly kind: 'bumper' | 'sand';
  readonly at: Point;
  /** In ticks, from 0 to less than TOUCH_TICKS. */
  readonly age: number;
};

export const TOUCH_TICKS = 16;
