import type { PieceOf } from '../../../../holes/hole.ts';
import { record, setMovesLeft, spendBoost } from '../../ball/ball.ts';
import { boxWall } from '../block/rules.ts';
import type { PieceRules, Surface } from '../piece-rules.ts';

export type Bumper = PieceOf<'bumper'>;

/** Moves gained. */
const KICK = 75;

const RUBBER: Surface<Bumper, 'bumper'> = {
  nature: 'wall',
  isLow: true,
  rebound(ball) {
    record(ball, 'bumper');
    if (spendBoost(ball)) setMovesLeft(ball, ball.movesLeft + KICK);
  },
};

export const BUMPER_RULES: PieceRules<Bumper, 'bumper'> = {
  patchesOf: ({ box }) => [{ ...boxWall(box), surface: RUBBER }],
};
