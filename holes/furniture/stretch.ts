import type { Position } from '../generators/site.ts';

/** A length of the lane, between two values of `along`. */
export type Stretch = Pick<Position, 'leg'> & { readonly from: number; readonly to: number };

/** Evenly spaced positions, with one at each end. A single one stands in the middle. */
export const spreadOver = ({ from, to, leg }: Stretch, count: number): Position[] =>
  Array.from({ length: count }, (_, index) => ({
    leg,
    along: from + (to - from) * (count === 1 ? 0.5 : index / (count - 1)),
  }));
