import type { Point } from '../../../holes/shape.ts';
import { ticksToTry } from '../machinery.ts';
import { routesToCup } from '../routes.ts';
import { POWERS } from '../stroke.ts';
import type { Terrain } from '../terrain.ts';
import { land } from '../trace.ts';
import { walkLeft } from './best-stroke.ts';
import { createHand } from './hand.ts';

export const CHILD_HAND = createHand(15, 0);

/** So shaky a hand cannot tell closer lines apart. */
const SPACING = 4;

/** The line that does best for a shaky aim, any digit and any moment. Lots of help starts on it. */
export function safeLine(terrain: Terrain, from: Point): number {
  const routes = routesToCup(terrain);
  const ticks = ticksToTry(terrain.hole);
  const walks = Array.from({ length: 360 / SPACING }, (_, line) =>
    POWERS.reduce((walk, power) => {
      const tick = ticks[(line + power) % ticks.length] ?? 0;
      return walk + walkLeft(routes, land(terrain, from, { angle: line * SPACING, power, tick }));
    }, 0),
  );
  const misses = CHILD_HAND.filter(({ degrees }) => degrees % SPACING === 0);
  const expected = walks.map((_, line) =>
    misses.reduce(
      (walk, { degrees, chance }) =>
        walk + chance * (walks.at((line + degrees / SPACING) % walks.length) ?? 0),
      0,
    ),
  );
  return expected.indexOf(Math.min(...expected)) * SPACING;
}
