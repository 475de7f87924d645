import type { Point } from '../../../holes/shape.ts';
import { canRollOver, isOpen, placeOf, pointOf, SOLID } from '../cells.ts';
import { NO_ROUTE, routesToCup } from '../routes.ts';
import type { Stroke } from '../stroke.ts';
import type { Terrain } from '../terrain.ts';
import { findDeadSpots } from './dead-spots.ts';
import { fewestStrokes } from './fewest.ts';
import { type Rating, rate } from './simulate.ts';

/** Why a hole is unfair, and a pixel that shows it. */
export type Flaw = { readonly cause: string; readonly at: Point };

export type Verdict = {
  /** The hole's own, if it has one. */
  readonly par: number;
  readonly mean: number;
  readonly solution: readonly Stroke[] | undefined;
  readonly deadSpots: Uint16Array;
  readonly flaw: Flaw | undefined;
};

const UNPLAYABLE: Rating = { mean: 7, par: 7 };

/** What stops the ball from reaching the cup at all, if anything plainly does. */
export function obstacleOn(terrain: Terrain): Flaw | undefined {
  const { tee, cup } = terrain.hole;
  const cellAt = (point: Point): number => terrain.cells[placeOf(point)] ?? SOLID;
  if (!isOpen(cellAt(tee))) return { cause: 'the tee is in a block or off the field', at: tee };
  if (!canRollOver(cellAt(tee))) return { cause: 'the tee is in water', at: tee };
  if (routesToCup(terrain).distance[placeOf(tee)] !== NO_ROUTE) return undefined;
  if (!isOpen(cellAt(cup))) return { cause: 'the cup is in a block or off the field', at: cup };
  return { cause: 'the cup is cut off: no gap on the way is wide enough for the ball', at: cup };
}

/** The model's par, without the proof. */
export const modelPar = (terrain: Terrain): number =>
  (obstacleOn(terrain) ? UNPLAYABLE : rate(terrain)).par;

/** A hole is fair if it has no dead spot and can be holed within par. */
export function checkHole(terrain: Terrain): Verdict {
  const { hole } = terrain;
  const obstacle = obstacleOn(terrain);
  const deadSpots = Uint16Array.from(findDeadSpots(terrain));
  const canBeHoled = !obstacle && !deadSpots.includes(placeOf(hole.tee));
  const rating = canBeHoled ? rate(terrain) : UNPLAYABLE;
  const solution = canBeHoled ? fewestStrokes(terrain) : undefined;
  const par = hole.par ?? rating.par;

  function findFlaw(): Flaw | undefined {
    const [dead] = deadSpots;
    if (dead !== undefined)
      return { cause: 'the ball can stop where it cannot be holed', at: pointOf(dead) };
    if (!solution) return { cause: 'no way to hole the ball was found', at: hole.tee };
    return solution.length > par
      ? { cause: `it takes ${solution.length} strokes, and par is ${par}`, at: hole.tee }
      : undefined;
  }

  return { par, mean: rating.mean, solution, deadSpots, flaw: obstacle ?? findFlaw() };
}
