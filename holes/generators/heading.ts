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
