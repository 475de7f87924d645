import { BUMPER, COLUMNS, DOOR, groundOf, type Place, SOLID } from '../cells.ts';
import { isShut, type Passage } from '../machinery.ts';
import type { Terrain } from '../terrain.ts';
import { askClock, type Ball, record, setMovesLeft, takeTrick } from './ball.ts';

const BUMPER_KICK = 75;

/** Whether a ball from outside finds the door or bridge at a place shut. One inside carries on. */
export function findsShut(
  { hole, cells, owners }: Terrain,
  ball: Ball,
  from: Place,
  place: Place,
): boolean {
  const isInside =
    groundOf(cells[from] ?? 0) === groundOf(cells[place] ?? 0) && owners[from] === owners[place];
  ball.disturbed = true;
  const passage = hole.pieces[owners[place] ?? 0] as Passage;
  return !isInside && askClock(ball, (tick) => isShut(passage, tick));
}

export function isStoppedBy(terrain: Terrain, ball: Ball, place: Place): boolean {
  const cell = terrain.cells[place] ?? SOLID;
  if (cell & SOLID) return true;
  return groundOf(cell) === DOOR && findsShut(terrain, ball, ball.y * COLUMNS + ball.x, place);
}

/** Counts a bounce off one place, or two in a corner, and lets a bumper kick. */
export function rebound({ cells }: Terrain, ball: Ball, first: Place, second: Place): void {
  const one = groundOf(cells[first] ?? 0);
  const other = groundOf(cells[second] ?? 0);
  ball.bounces++;
  if (one !== BUMPER && other !== BUMPER) {
    record(ball, one === DOOR || other === DOOR ? 'door' : 'bounce');
    return;
  }
  ball.disturbed = true;
  record(ball, 'bumper');
  if (takeTrick(ball)) setMovesLeft(ball, ball.movesLeft + BUMPER_KICK);
}
