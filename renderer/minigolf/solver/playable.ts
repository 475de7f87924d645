import { cupsOf, type Piece } from '../../../holes/hole.ts';
import { covers, type Point } from '../../../holes/shape.ts';
import { createRandom, pick } from '../../core/random.ts';
import { canRollOver, HAZARD, isOpen, type Place, placeOf, pointOf, SOLID } from '../cells.ts';
import { isMovingPiece } from '../machinery.ts';
import { NO_ROUTE, routesToCup } from '../routes.ts';
import type { Terrain } from '../terrain.ts';
import { land } from '../trace.ts';
import { NO_FLOOR } from '../walls.ts';
import { chartOf } from './chart.ts';
import type { Flaw } from './flaw.ts';
import { anyStroke } from './hand.ts';
import { cutOffAmong } from './reach.ts';

/** What the map alone shows to stop the ball from reaching the cup, if anything. */
export function obstacleOn(terrain: Terrain): Flaw | undefined {
  const { tee, cup, cups = [] } = terrain.hole;
  const [teeCell = SOLID, cupCell = SOLID] = [tee, cup].map((at) => terrain.cells[placeOf(at)]);
  if (!isOpen(teeCell)) return { cause: 'teeOffFloor', at: tee };
  if (!canRollOver(teeCell)) return { cause: 'teeInHazard', at: tee };
  if (cutOffAmong(terrain, [placeOf(tee)]).length === 0) return undefined;
  if (cups.length > 0) return { cause: 'everyCupCutOff', at: cup };
  if (terrain.map.floor[placeOf(cup)] === NO_FLOOR) return { cause: 'cupOffFloor', at: cup };
  if (cupCell & HAZARD) return { cause: 'cupInHazard', at: cup };
  return { cause: 'cupCutOff', at: cup };
}

/** An ordinary hole needs dozens. */
const MOST_TRIES = 50_000;

/** Strikes at random, at any tick, from the tee and from each place that was the nearest yet. */
export function isHoledByLuck(terrain: Terrain): boolean {
  const { distance } = routesToCup(terrain);
  const farOf = (place: Place): number => distance[place] ?? NO_ROUTE;
  const random = createRandom(0);
  let nearest = placeOf(terrain.hole.tee);
  const trail = [nearest];
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const from = pointOf(tries % 2 ? nearest : pick(random, trail));
    const { x, y, outcome } = land(terrain, from, anyStroke(random));
    if (outcome === 'holed') return true;
    if (farOf(placeOf([x, y])) >= farOf(nearest)) continue;
    nearest = placeOf([x, y]);
    trail.push(nearest);
  }
  return false;
}

/** For a hole on which no way in was found: the machine over a cup, if that is to blame. */
export function machineOverCup(terrain: Terrain): Flaw | undefined {
  const { hole } = terrain;
  const cupBeneath = (piece: Piece): Point | undefined =>
    cupsOf(hole).find((cup) => isMovingPiece(piece) && 'box' in piece && covers(piece.box, ...cup));
  const machine = hole.pieces.findLast(cupBeneath);
  const at = machine && cupBeneath(machine);
  const pieces = hole.pieces.filter((piece) => !cupBeneath(piece));
  return at && isHoledByLuck(terrain.with({ hole: { ...hole, pieces } }))
    ? { cause: 'cupUnderMachine', kind: machine.kind, at }
    : undefined;
}

/**
 * Why the ball cannot be holed from the tee, if it cannot. Every way into play asks this. A yes
 * takes a few milliseconds, but a no can take seconds, so the window asks a worker.
 */
export function whyUnplayable(terrain: Terrain): Flaw | undefined {
  const obstacle = obstacleOn(terrain);
  if (obstacle || isHoledByLuck(terrain)) return obstacle;
  const { tee } = terrain.hole;
  const isTeeDead = (): boolean => chartOf(terrain).missing.includes(placeOf(tee));
  return machineOverCup(terrain) ?? (isTeeDead() ? { cause: 'noSolution', at: tee } : undefined);
}
