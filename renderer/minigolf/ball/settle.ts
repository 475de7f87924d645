import { COLUMNS, CUP, canRestOn, type Place, SOLID } from '../cells.ts';
import { type Routes, routesToCup, routesToRest } from '../routes.ts';
import type { Terrain } from '../terrain.ts';
import { type Ball, type Happening, record, wait } from './ball.ts';

/** Farther than this from any place to rest, a ball is given back. */
const LONGEST_TRICKLE = 240;
/** With lots of help, a ball that has stopped creeps this many steps on towards the cup. */
export const CREEP = 40;

/** Takes the ball along a route at a step a tick. */
function trickle(ball: Ball, { next }: Routes, steps: number, happening?: Happening): void {
  let place: Place = ball.y * COLUMNS + ball.x;
  for (let step = 0; step < steps && next[place] !== place; step++) {
    place = next[place] ?? place;
    ball.x = place % COLUMNS;
    ball.y = Math.floor(place / COLUMNS);
    wait(ball, 1);
    record(ball, step % 8 === 0 ? happening : undefined);
  }
}

/** Steps of the creep after which the ball is on ground where it may stay, as many as can be. */
function creepLength({ cells }: Terrain, { next }: Routes, start: Place): number {
  let length = 0;
  for (let step = 1, place = start; step <= CREEP; step++) {
    place = next[place] ?? place;
    const cell = cells[place] ?? SOLID;
    if (canRestOn(cell) || cell & CUP) length = step;
  }
  return length;
}

/** A ball never stays on a slope or in a moving piece's path: it trickles to the nearest rest. */
export function settle(terrain: Terrain, ball: Ball): void {
  const cellUnder = (): number => terrain.cells[ball.y * COLUMNS + ball.x] ?? SOLID;
  if (!canRestOn(cellUnder())) {
    ball.disturbed = true;
    trickle(ball, routesToRest(terrain), LONGEST_TRICKLE);
  }
  if (terrain.cupRule === 'helped' && canRestOn(cellUnder())) {
    const routes = routesToCup(terrain);
    ball.disturbed = true;
    trickle(ball, routes, creepLength(terrain, routes, ball.y * COLUMNS + ball.x), 'creep');
  }
  if (cellUnder() & CUP) ball.outcome = 'holed';
  else if (!canRestOn(cellUnder())) ball.outcome = 'returned';
}
