import type { Point } from '../../../holes/shape.ts';

/** The pixel that lies some share of the way from one point to another. */
export const between = (from: Point, to: Point, share: number): Point => [
  Math.round(from[0] + (to[0] - from[0]) * share),
  Math.round(from[1] + (to[1] - from[1]) * share),
];
