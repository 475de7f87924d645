import type { PieceOf } from '../../../../holes/hole.ts';
import { markStep, setMovesLeft, willStopBy } from '../../ball/ball.ts';
import { boxRegion } from '../../region.ts';
import type { PieceRules, Surface } from '../piece-rules.ts';

export type Ice = PieceOf<'ice'>;

const PIXELS_A_MOVE = 3;
/** A 9 slides for 12 seconds. This cuts short only a ball that is sped on, and leaves time to trickle. */
const LAST_SLIDING_TICK = 15 * 60;

/** Speed follows from the moves left, so a ball that is given them back keeps its speed. */
const ICE: Surface<Ice, 'ice'> = {
  nature: 'firm',
  enter(ball, _, from) {
    if (from !== ICE) markStep(ball, 'ice');
  },
  cross(ball) {
    if (++ball.slid % PIXELS_A_MOVE !== 0 && willStopBy(ball, LAST_SLIDING_TICK))
      setMovesLeft(ball, ball.movesLeft + 1);
  },
};

export const ICE_RULES: PieceRules<Ice, 'ice'> = {
  patchesOf: ({ box }) => [{ region: boxRegion(box), surface: ICE }],
};
