import { squaredGap } from '../../../holes/shape.ts';
import { everyTick } from '../machinery.ts';
import { wayToCup } from '../routes.ts';
import { POWERS } from '../stroke.ts';
import type { Terrain } from '../terrain.ts';
import { land } from '../trace.ts';
import { bestStroke } from './best-stroke.ts';
import { Fan } from './fan.ts';

// Two ways in which a fair hole can be no fun.

/** Whether some digit, at some tick, holes out along the line on which the arrow starts. */
export function isAcedWithoutAiming(terrain: Terrain): boolean {
  const { hole } = terrain;
  const angle = wayToCup(terrain, hole.tee, 45);
  const fan = new Fan(terrain, hole.tee, { ticks: everyTick(hole) });
  return POWERS.some((power) =>
    fan.ticks.some((_, moment) => fan.at(angle, power, moment).outcome === 'holed'),
  );
}

/** The pieces matter if they shift the ball at least this many pixels. */
export const LEAST_SHIFT = 20;

/** How far the pieces shift the end of the tee stroke that would be best without them. */
export function shiftByPieces(terrain: Terrain): number {
  const { hole } = terrain;
  const emptied = terrain.with({ hole: { ...hole, pieces: [] } });
  const stroke = bestStroke(emptied, hole.tee);
  const [bare, furnished] = [land(emptied, hole.tee, stroke), land(terrain, hole.tee, stroke)];
  // Math.hypot may differ between engines, and a tour may not.
  return Math.sqrt(squaredGap([bare.x, bare.y], [furnished.x, furnished.y]));
}
