import type { PieceOf } from '../../../../holes/hole.ts';
import { cosine, ONE, sine } from '../../angles.ts';
import {
  type Ball,
  isOverdue,
  markStep,
  setHeading,
  setMovesLeft,
  spendBoost,
} from '../../ball/ball.ts';
import { boxRegion } from '../../region.ts';
import type { PieceRules, Surface } from '../piece-rules.ts';

export type Slope = PieceOf<'slope'>;

/** Moves gained for a pixel downhill, and lost for one uphill. Friction takes one either way. */
const GRAVITY = 2;
const ROLL_BACK = 4;

/** Trades height for pace, and bends a slow ball more than a fast one. */
function rollOnSlope(ball: Ball, { down }: Slope, movedX: number, movedY: number): void {
  if (isOverdue(ball)) return;
  const downX = down === 0 ? 1 : down === 180 ? -1 : 0;
  const downY = down === 270 ? 1 : down === 90 ? -1 : 0;
  setMovesLeft(ball, ball.movesLeft + GRAVITY * (movedX * downX + movedY * downY));
  if (ball.movesLeft === 0) {
    if (!spendBoost(ball)) return;
    setHeading(ball, down);
    setMovesLeft(ball, ROLL_BACK);
    return;
  }
  const pullX = 2 * ball.movesLeft * ball.dx + GRAVITY * downX * ONE;
  const pullY = 2 * ball.movesLeft * ball.dy + GRAVITY * downY * ONE;
  // IEEE 754 fixes the square root and the quotient to the last bit, so every machine agrees.
  const length = Math.sqrt(pullX * pullX + pullY * pullY);
  if (length === 0) {
    setHeading(ball, down);
    return;
  }
  ball.dx = ((pullX * ONE) / length) | 0;
  ball.dy = ((pullY * ONE) / length) | 0;
}

const HILLSIDE: Surface<Slope, 'slope'> = {
  nature: 'unsteady',
  enter(ball, _, from) {
    if (from !== HILLSIDE) markStep(ball, 'slope');
  },
  cross: rollOnSlope,
  isUphill: ({ down }, dx, dy) => dx * cosine(down) - dy * sine(down) < 0,
};

export const SLOPE_RULES: PieceRules<Slope, 'slope'> = {
  patchesOf: ({ box }) => [{ region: boxRegion(box), surface: HILLSIDE }],
};
