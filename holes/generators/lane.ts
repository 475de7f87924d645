import { type Box, heightOf, widthOf } from '../shape.ts';
import { EAST, type Heading, NORTH, SOUTH, WEST } from './heading.ts';

/** A straight run of the lane. Two legs that meet both hold the corner. */
export type Leg = { readonly box: Box; readonly heading: Heading };

/** The way from tee to cup. */
export type Lane = readonly [Leg, ...Leg[]];

export const lengthOf = ({ box, heading }: Leg): number =>
  heading % 180 === 0 ? widthOf(box) : heightOf(box);

export const breadthOf = ({ box, heading }: Leg): number =>
  heading % 180 === 0 ? heightOf(box) : widthOf(box);

/** The part of a box that lies within `depth` pixels of one of its sides. */
export function strip([left, top, right, bottom]: Box, side: Heading, depth: number): Box {
  switch (side) {
    case EAST:
      return [Math.max(left, right - depth + 1), top, right, bottom];
    case NORTH:
      return [left, top, right, Math.min(bottom, top + depth - 1)];
    case WEST:
      return [left, top, Math.min(right, left + depth - 1), bottom];
    case SOUTH:
      return [left, Math.max(top, bottom - depth + 1), right, bottom];
  }
}
