import type { PieceOf } from '../../../holes/hole.ts';
import {
  BEAR_BEAT,
  COLUMNS,
  CUP,
  CUP_HEART,
  DECK,
  groundOf,
  PIPE,
  PLAIN,
  SAND,
  SLOPE,
  WATER,
  WHEEL,
} from '../cells.ts';
import { movesFor } from '../stroke.ts';
import type { Terrain } from '../terrain.ts';
import {
  type Ball,
  record,
  remark,
  setDown,
  setHeading,
  setMovesLeft,
  stop,
  takeTrick,
  wait,
} from './ball.ts';
import { meetsBear } from './meet-bear.ts';
import { findsShut } from './meet-wall.ts';
import { rideWheel } from './ride-wheel.ts';
import { rollOnSlope } from './roll-on-slope.ts';

/** With more moves left than this, a ball can lip out. */
const DROPPING_PACE = movesFor(3);
/** A pixel of sand costs this many moves more than a pixel of field. */
const SAND_DRAG = 3;
const PIPE_TICKS = 24;
const LEAST_OUT_OF_PIPE = 24;

function splash(ball: Ball): void {
  remark(ball, 'splash');
  ball.penalty = 1;
  stop(ball, 'returned');
}

function ridePipe(ball: Ball, pipe: PieceOf<'pipe'>): void {
  if (!takeTrick(ball)) return;
  remark(ball, 'pipeIn');
  wait(ball, PIPE_TICKS);
  setDown(ball, pipe.to);
  if (pipe.out !== undefined) setHeading(ball, pipe.out);
  setMovesLeft(ball, Math.max(ball.movesLeft, LEAST_OUT_OF_PIPE));
  record(ball, 'pipeOut');
}

/** Lets the ground under the ball act on it, after a move from `fromX`, `fromY`. */
export function meetGround(terrain: Terrain, ball: Ball, fromX: number, fromY: number): void {
  const place = ball.y * COLUMNS + ball.x;
  const cell = terrain.cells[place] ?? PLAIN;
  if (cell === PLAIN) return;
  ball.disturbed = true;
  const from = fromY * COLUMNS + fromX;
  const before = terrain.cells[from] ?? PLAIN;

  if (cell & CUP_HEART || (cell & CUP && ball.movesLeft <= DROPPING_PACE)) {
    stop(ball, 'holed');
    return;
  }
  if (cell & CUP && !(before & CUP)) remark(ball, 'rattle');
  if (cell & BEAR_BEAT && meetsBear(terrain, ball)) {
    remark(ball, 'snatch');
    stop(ball, 'returned');
    return;
  }

  const piece = terrain.hole.pieces[terrain.owners[place] ?? 0];
  const isEntering = groundOf(before) !== groundOf(cell);
  switch (groundOf(cell)) {
    case SAND:
      if (isEntering) remark(ball, 'sand');
      setMovesLeft(ball, ball.movesLeft - SAND_DRAG);
      break;
    case WATER:
      splash(ball);
      break;
    case DECK:
      if (findsShut(terrain, ball, from, place)) splash(ball);
      else if (isEntering) remark(ball, 'deck');
      break;
    case SLOPE:
      if (isEntering) remark(ball, 'slope');
      rollOnSlope(ball, piece as PieceOf<'slope'>, ball.x - fromX, ball.y - fromY);
      break;
    case PIPE:
      ridePipe(ball, piece as PieceOf<'pipe'>);
      break;
    case WHEEL:
      if (isEntering) rideWheel(terrain, ball, piece as PieceOf<'roulette'>);
  }
}
