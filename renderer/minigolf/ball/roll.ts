import type { Point } from '../../../holes/shape.ts';
import { toPixels } from '../angles.ts';
import { COLUMNS, PLAIN, SOLID } from '../cells.ts';
import type { Terrain } from '../terrain.ts';
import { type Ball, record } from './ball.ts';
import { meetGround } from './meet-ground.ts';
import { isStoppedBy, rebound } from './meet-wall.ts';
import { settle } from './settle.ts';

/** One move. A bounce uses it up, so the ball only ever steps onto a pixel that it has tested. */
function move(terrain: Terrain, ball: Ball): void {
  const { cells } = terrain;
  const { x, y } = ball;
  const nextX = ball.originX + toPixels(ball.offsetX + ball.dx);
  const nextY = ball.originY + toPixels(ball.offsetY + ball.dy);
  const across = y * COLUMNS + nextX;
  const down = nextY * COLUMNS + x;
  const ahead = nextY * COLUMNS + nextX;
  ball.movesLeft--;

  const isPlain =
    ((cells[across] ?? SOLID) | (cells[down] ?? SOLID) | (cells[ahead] ?? SOLID)) === PLAIN;
  if (!isPlain) {
    const hitsAcross = isStoppedBy(terrain, ball, across);
    const hitsDown = isStoppedBy(terrain, ball, down);
    const hitsCorner = !hitsAcross && !hitsDown && isStoppedBy(terrain, ball, ahead);
    if (hitsAcross || hitsDown || hitsCorner) {
      if (hitsAcross || hitsCorner) ball.dx = 0 - ball.dx;
      if (hitsDown || hitsCorner) ball.dy = 0 - ball.dy;
      if (hitsCorner) rebound(terrain, ball, ahead, ahead);
      else rebound(terrain, ball, hitsAcross ? across : down, hitsDown ? down : across);
      meetGround(terrain, ball, x, y);
      return;
    }
  }

  ball.offsetX += ball.dx;
  ball.offsetY += ball.dy;
  ball.x = nextX;
  ball.y = nextY;
  record(ball);
  if (!isPlain) meetGround(terrain, ball, x, y);
}

/** Rolls a ball that was struck at `from` until the stroke is over. */
export function roll(terrain: Terrain, ball: Ball, from: Point): Ball {
  while (ball.movesLeft > 0) move(terrain, ball);
  if (ball.outcome === 'rest') settle(terrain, ball);
  if (ball.outcome !== 'rest')
    [ball.x, ball.y] = ball.outcome === 'holed' ? terrain.hole.cup : from;
  return ball;
}
