import { type Place, placeOf, pointOf } from '../cells.ts';
import type { Stroke } from '../stroke.ts';
import type { Terrain } from '../terrain.ts';
import { findDeadSpots } from './dead-spots.ts';
import { fewestStrokes } from './fewest.ts';
import type { Flaw } from './flaw.ts';
import { machineOverCup, obstacleOn } from './playable.ts';
import { type Rating, rate } from './simulate.ts';

export type Verdict = {
  /** The hole's own, if it has one. */
  readonly par: number;
  readonly mean: number;
  readonly solution: readonly Stroke[] | undefined;
  readonly deadSpots: readonly Place[];
  readonly flaw: Flaw | undefined;
};

const UNPLAYABLE: Rating = { mean: 7, par: 7 };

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
    const machine = canBeHoled ? undefined : machineOverCup(terrain);
    if (machine) return machine;
    const [dead] = deadSpots;
    if (dead !== undefined) return { cause: 'deadSpot', at: pointOf(dead) };
    if (!solution) return { cause: 'noSolution', at: hole.tee };
    return solution.length > par
      ? { cause: 'overPar', strokes: solution.length, par, at: hole.tee }
      : undefined;
  }

  return { par, mean: rating.mean, solution, deadSpots, flaw: obstacle ?? findFlaw() };
}
