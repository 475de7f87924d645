import { type Box, heightOf, widthOf } from '../shape.ts';

/** A direction on the screen, in the ball's degrees: 0 is right and 90 is up. */
export type Heading = 0 | 90 | 180 | 270;

export const EAST = 0;
export const NORTH = 90;
export const WEST = 180;
export const SOUTH = 270;

export type Side = 'left' | 'right';
/** A direction as a player who walks down the lane sees it. */
export type Bearing = Side | 'ahead' | 'back';

const DEGREES: Record<Bearing, number> = { ahead: 0, left: 90, back: 180, right: 270 };

export const turned = (heading: Heading, bearing: Bearing): Heading =>
  ((heading + DEGREES[bearing]) % 360) as Heading;

/** One pixel's step on the screen. */
export const STEPS: Record<Heading, readonly [dx: number, dy: number]> = {
  [EAST]: [1, 0],
  [NORTH]: [0, -1],
  [WEST]: [-1, 0],
  [SOUTH]: [0, 1],
};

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
