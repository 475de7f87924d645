import { COLUMNS, CUP, CUP_HEART, GATE, PATROLLED, PLAIN, type Place, SOLID } from '../cells.ts';
import { movesFor } from '../stroke.ts';
import type { Terrain } from '../terrain.ts';
import { type Ball, record, remark, stop } from './ball.ts';

// What the ball meets in one move. The boards and the cup are here, and pieces are asked.

/** With more moves left than this, a ball can lip out. */
const DROPPING_PACE = movesFor(3);

/** A ball that is inside a gate when it shuts carries on. */
export function isStoppedBy(terrain: Terrain, ball: Ball, place: Place): boolean {
  const cell = terrain.cells[place] ?? SOLID;
  if (!(cell & GATE)) return (cell & SOLID) !== 0;
  ball.disturbed = true;
  const gate = terrain.patchAt(place);
  const isInside = gate === terrain.patchAt(ball.y * COLUMNS + ball.x);
  return !isInside && gate?.surface.stops?.(ball, gate.piece) === true;
}

/**
 * Counts a bounce off one place, or off two in a corner. Only one has its say: a piece's wall before
 * a gate, and either before a plain wall.
 */
export function rebound(terrain: Terrain, ball: Ball, first: Place, second: Place): void {
  const one = terrain.patchAt(first);
  const patch = one?.surface.nature === 'wall' ? one : (terrain.patchAt(second) ?? one);
  ball.bounces++;
  if (patch?.surface.rebound) {
    ball.disturbed = true;
    patch.surface.rebound(ball, patch.piece);
  } else record(ball, 'bounce');
}

/** Lets the ground under the ball act on it, after a move from `fromX`, `fromY`. */
export function meetGround(terrain: Terrain, ball: Ball, fromX: number, fromY: number): void {
  const { cells } = terrain;
  const place = ball.y * COLUMNS + ball.x;
  const cell = cells[place] ?? PLAIN;
  if (cell === PLAIN) return;
  ball.disturbed = true;
  const from = fromY * COLUMNS + fromX;

  if (cell & CUP_HEART || (cell & CUP && ball.movesLeft <= DROPPING_PACE)) {
    stop(ball, 'holed');
    return;
  }
  if (cell & CUP && !((cells[from] ?? PLAIN) & CUP)) remark(ball, 'rattle');
  if (cell & PATROLLED) {
    for (const { surface, piece } of terrain.patrols) {
      surface.cross?.(ball, piece, ball.x - fromX, ball.y - fromY);
      if (ball.outcome !== 'rest') return;
    }
  }

  const patch = terrain.patchAt(place);
  if (!patch) return;
  const { surface, piece } = patch;
  const before = terrain.patchAt(from);
  if (before !== patch) surface.enter?.(ball, piece, before?.surface, terrain);
  surface.cross?.(ball, piece, ball.x - fromX, ball.y - fromY);
}
