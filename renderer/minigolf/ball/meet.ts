import { COLUMNS, CUP, CUP_HEART, GATE, PATROLLED, PLAIN, type Place, SOLID } from '../cells.ts';
import type { CellMap } from '../map-cells.ts';
import { type LaidPatch, patchAt, tileOf } from '../map-cells.ts';
import { movesFor } from '../stroke.ts';
import { type Ball, markStep, record, stop } from './ball.ts';

// What the ball meets in one move. The boards and the cup are here, and pieces are asked.

/** With more moves left than this, a ball can lip out. */
const DROPPING_PACE = movesFor(3);

/** A ball that is inside a gate when it shuts carries on. */
function isStoppedBy(map: CellMap, ball: Ball, place: Place): boolean {
  const cell = map.cells[place] ?? SOLID;
  if (!(cell & GATE)) return (cell & SOLID) !== 0;
  ball.disturbed = true;
  const gate = patchAt(map, place);
  const isInside = gate === patchAt(map, ball.y * COLUMNS + ball.x);
  return !isInside && gate?.surface.stops?.(ball, gate.piece) === true;
}

/** In a corner only one side has its say: a piece's wall before a gate, and either before a plain wall. */
function patchHit(map: CellMap, first: Place, second: Place): LaidPatch | undefined {
  const one = patchAt(map, first);
  return one?.surface.nature === 'wall' ? one : (patchAt(map, second) ?? one);
}

/** Turns the ball back along either axis or both, if it is stopped at the places of its next move. */
export function bounces(
  map: CellMap,
  ball: Ball,
  across: Place,
  down: Place,
  corner: Place,
): boolean {
  const hitsAcross = isStoppedBy(map, ball, across);
  const hitsDown = isStoppedBy(map, ball, down);
  const hitsCorner = !hitsAcross && !hitsDown;
  if (hitsCorner && !isStoppedBy(map, ball, corner)) return false;

  const { dx, dy } = ball;
  if (hitsAcross || hitsCorner) ball.dx = 0 - dx;
  if (hitsDown || hitsCorner) ball.dy = 0 - dy;
  ball.bounces++;
  const patch = hitsCorner
    ? patchAt(map, corner)
    : patchHit(map, hitsAcross ? across : down, hitsDown ? down : across);
  if (patch?.surface.rebound) {
    ball.disturbed = true;
    patch.surface.rebound(ball, patch.piece, dx, dy);
  } else record(ball, 'bounce');
  return true;
}

/** Lets the ground under the ball act on it, after a move from `fromX`, `fromY`. */
export function meetGround(map: CellMap, ball: Ball, fromX: number, fromY: number): void {
  const { cells } = map;
  const place = ball.y * COLUMNS + ball.x;
  const cell = cells[place] ?? PLAIN;
  if (cell === PLAIN) return;
  ball.disturbed = true;
  const from = fromY * COLUMNS + fromX;

  if (cell & CUP_HEART || (cell & CUP && ball.movesLeft <= DROPPING_PACE)) {
    stop(ball, 'holed');
    return;
  }
  if (cell & CUP && !((cells[from] ?? PLAIN) & CUP)) markStep(ball, 'rattle');
  if (cell & PATROLLED) {
    for (const { surface, piece } of map.patrols[tileOf(ball.x, ball.y)] ?? []) {
      surface.cross?.(ball, piece, ball.x - fromX, ball.y - fromY, map);
      if (ball.outcome !== 'rest' || ball.y * COLUMNS + ball.x !== place) return;
    }
  }

  const patch = patchAt(map, place);
  if (!patch) return;
  const { surface, piece } = patch;
  const left = patchAt(map, from);
  if (left !== patch) surface.enter?.(ball, piece, left?.surface, map);
  surface.cross?.(ball, piece, ball.x - fromX, ball.y - fromY, map);
  if (surface.throws && ball.y * COLUMNS + ball.x !== place) comeDown(map, ball);
}

/** A ball from the air is new to whatever ground it lands on. */
function comeDown(map: CellMap, ball: Ball): void {
  const { x, y } = ball;
  const patch = patchAt(map, y * COLUMNS + x);
  patch?.surface.enter?.(ball, patch.piece, undefined, map);
  if (ball.outcome === 'rest' && ball.x === x && ball.y === y) meetGround(map, ball, x, y);
}
