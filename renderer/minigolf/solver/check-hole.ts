import type { Point } from '../../../holes/shape.ts';
import { canRollOver, isOpen, type Place, placeOf, pointOf, SOLID } from '../cells.ts';
import { NO_ROUTE, routesToCup } from '../routes.ts';
import type { Stroke } from '../stroke.ts';
import type { Terrain } from '../terrain.ts';
import { findDeadSpots } from './dead-spots.ts';
import { fewestStrokes } from './fewest.ts';
import { type Rating, rate } from './simulate.ts';

/** Why a hole is unfair, and a pixel that shows it. `explainFlaw` puts it into words. */
export type Flaw = { readonly at: Point } & (
  | {
      readonly cause:
        | 'teeOffFloor'
        | 'teeInHazard'
        | 'cupOffFloor'
        | 'cupCutOff'
        | 'deadSpot'
        | 'noSolution';
    }
  | { readonly cause: 'overPar'; readonly strokes: number; readonly par: number }
);

export type Verdict = {
  /** The hole's own, if it has one. */
  readonly par: number;
  readonly mean: number;
  readonly solution: readonly Stroke[] | undefined;
  readonly deadSpots: readonly Place[];
  readonly flaw: Flaw | undefined;
};

const UNPLAYABLE: Rating = { mean: 7, par: 7 };

/** What stops the ball from reaching the cup at all, if anything plainly does. */
export function obstacleOn(terrain: Terrain): Flaw | undefined {
  const { tee, cup } = terrain.hole;
  const cellAt = (point: Point): number => terrain.cells[placeOf(point)] ?? SOLID;
  if (!isOpen(cellAt(tee))) return { cause: 'teeOffFloor', at: tee };
  if (!canRollOver(cellAt(tee))) return { cause: 'teeInHazard', at: tee };
  if (routesToCup(terrain).distance[placeOf(tee)] !== NO_ROUTE) return undefined;
  if (!isOpen(cellAt(cup))) return { cause: 'cupOffFloor', at: cup };
  return { cause: 'cupCutOff', at: cup };
}

/** The model's par, without the proof. */
export const modelPar = (terrain: Terrain): number =>
  (obstacleOn(terrain) ? UNPLAYABLE : rate(terrain)).par;

/** A hole is fair if it has no dead spot and can be holed within par. */
export function checkHole(terrain: Terrain): Verdict {
  const { hole } = terrain;
  const obstacle = obstacleOn(terrain);
  const deadSpots = findDeadSpots(terrain);
  const canBeHoled = !obstacle && !deadSpots.includes(placeOf(hole.tee));
  const rating = canBeHoled ? rate(terrain) : UNPLAYABLE;
  const solution = canBeHoled ? fewestStrokes(terrain) : undefined;
  const par = hole.par ?? rating.par;

  function findFlaw(): Flaw | undefined {
    const [dead] = deadSpots;
    if (dead !== undefined) return { cause: 'deadSpot', at: pointOf(dead) };
    if (!solution) return { cause: 'noSolution', at: hole.tee };
    return solution.length > par
      ? { cause: 'overPar', strokes: solution.length, par, at: hole.tee }
      : undefined;
  }

  return { par, mean: rating.mean, solution, deadSpots, flaw: obstacle ?? findFlaw() };
}
