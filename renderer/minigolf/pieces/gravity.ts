import { cosine, sine, toPixels } from '../angles.ts';
import { type Ball, isOverdue, setDirection, setMovesLeft, spendBoost } from '../ball/ball.ts';

// What ground that is not level does to the ball. A grade is the moves gained for a pixel downhill,
// and lost for one uphill. Friction takes one either way.

export const USUAL_GRADE = 2;
const ROLL_BACK = 4;

/** Starts a ball that has no pace left down the hill, whose direction is a heading like its own. */
export function rollBack(ball: Ball, downX: number, downY: number): void {
  if (!spendBoost(ball)) return;
  ball.dx = downX;
  ball.dy = downY;
  setMovesLeft(ball, ROLL_BACK);
}

/** Gives the ball what it gained by its last move, and bends a slow ball more than a fast one. */
export function fall(ball: Ball, gain: number, pull: number, downX: number, downY: number): void {
  if (isOverdue(ball)) return;
  setMovesLeft(ball, ball.movesLeft + gain);
  // The gentlest pull only makes up for friction, so a ball on its last move would crawl all the way.
  if (ball.movesLeft <= (pull === 1 ? 1 : 0)) {
    rollBack(ball, downX, downY);
    return;
  }
  const pullX = 2 * ball.movesLeft * ball.dx + pull * downX;
  const pullY = 2 * ball.movesLeft * ball.dy + pull * downY;
  if (pullX === 0 && pullY === 0) {
    ball.dx = downX;
    ball.dy = downY;
  } else setDirection(ball, pullX, pullY);
}

/** A move on a flat slope. Depths are rounded and not their differences, so no error builds up. */
export function fallTowards(
  ball: Ball,
  down: number,
  grade: number,
  movedX: number,
  movedY: number,
): void {
  const downX = cosine(down);
  const downY = 0 - sine(down);
  const depth = grade * ((ball.x - ball.originX) * downX + (ball.y - ball.originY) * downY);
  const before = depth - grade * (movedX * downX + movedY * downY);
  fall(ball, toPixels(depth) - toPixels(before), grade, downX, downY);
}

export const goesAgainst = (angle: number, dx: number, dy: number): boolean =>
  dx * cosine(angle) - dy * sine(angle) < 0;
