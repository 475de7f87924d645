import type { Point } from '../../../holes/shape.ts';
import { toPixels } from '../angles.ts';
import { COLUMNS, PLAIN, SOLID } from '../cells.ts';
import type { Terrain } from '../terrain.ts';
import { type Ball, record } from './ball.ts';
import { isStoppedBy, meetGround, rebound } from './meet.ts';
import { settle } from './settle.ts';

/** The solver's short cut: the same as `move`, for as long as there is only open field ahead. */
function glide({ cells }: Terrain, ball: Ball): void {
  const { originX, originY, dx, dy } = ball;
  let { x, y, offsetX, offsetY, movesLeft } = ball;
  for (; movesLeft > 0; movesLeft--) {
    const nextX = originX + toPixels(offsetX + dx);
    const nextY = originY + toPixels(offsetY + dy);
    const near =
      (cells[y * COLUMNS + nextX] ?? SOLID) |
      (cells[nextY * COLUMNS + x] ?? SOLID) |
      (cells[nextY * COLUMNS + nextX] ?? SOLID);
    if (near !== PLAIN) break;
    offsetX += dx;
    offsetY += dy;
    x = nextX;
    y = nextY;
  }
  ball.x = x;
  ball.y = y;
  ball.offsetX = offsetX;
  ball.offsetY = offsetY;
  ball.movesLeft = movesLeft;
}

/** One move. A bounce uses it up, so the ball only ever steps onto a pixel that it has tested. */
function move(terrain: Terrain, ball: Ball): void {
  const { x, y } = ball;
  const nextX = ball.originX + toPixels(ball.offsetX + ball.dx);
  const nextY = ball.originY + toPixels(ball.offsetY + ball.dy);
  const across = y * COLUMNS + nextX;
  const down = nextY * COLUMNS + x;
  const corner = nextY * COLUMNS + nextX;
  ball.movesLeft--;

  const hitsAcross = isStoppedBy(terrain, ball, across);
  const hitsDown = isStoppedBy(terrain, ball, down);
  if (hitsAcross || hitsDown) {
    if (hitsAcross) ball.dx = 0 - ball.dx;
    if (hitsDown) ball.dy = 0 - ball.dy;
    rebound(terrain, ball, hitsAcross ? across : down, hitsDown ? down : across);
  } else if (isStoppedBy(terrain, ball, corner)) {
    ball.dx = 0 - ball.dx;
    ball.dy = 0 - ball.dy;
    rebound(terrain, ball, corner, corner);
  } else {
    ball.offsetX += ball.dx;
    ball.offsetY += ball.dy;
    ball.x = nextX;
    ball.y = nextY;
    record(ball);
  }
  meetGround(terrain, ball, x, y);
}

/** Rolls a ball that was struck at `from` until the stroke is over. */
export function roll(terrain: Terrain, ball: Ball, from: Point): Ball {
  while (ball.movesLeft > 0) {
    move(terrain, ball);
    if (!ball.steps) glide(terrain, ball);
  }
  if (ball.outcome === 'rest') settle(terrain, ball);
  if (ball.outcome !== 'rest')
    [ball.x, ball.y] = ball.outcome === 'holed' ? terrain.hole.cup : from;
  return ball;
}
