import { ahead, metresBetween, type Spot } from './geometry.ts';
import type { BigGolfHole } from './layout.ts';
import { groundAt, isPlayable } from './plan.ts';

/** In metres. */
const CIRCLE_GROWTH = 15;
const POINTS = 24;

/** Spots are kept to the centimetre, so that a stored ball lies just where it lay. */
export const toCentimetre = ([east, north]: Spot): Spot => [
  Math.round(east * 100) / 100,
  Math.round(north * 100) / 100,
];

/**
 * The first playable point on ever larger circles round a lost ball. Each circle is searched from
 * the side that the ball came from, and none is larger than the way back.
 */
export function dropFor(hole: BigGolfHole, lost: Spot, from: Spot, heading: number): Spot {
  for (
    let radius = CIRCLE_GROWTH;
    radius <= metresBetween(lost, from) + CIRCLE_GROWTH;
    radius += CIRCLE_GROWTH
  ) {
    for (let index = 0; index < POINTS; index++) {
      const turn = (index % 2 === 0 ? 1 : -1) * Math.ceil(index / 2) * (360 / POINTS);
      const spot = toCentimetre(ahead(lost, heading + 180 + turn, radius));
      if (isPlayable(groundAt(hole, spot))) return spot;
    }
  }
  return from;
}
