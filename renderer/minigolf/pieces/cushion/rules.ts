import type { PieceOf } from '../../../../holes/hole.ts';
import { record, setMovesLeft } from '../../ball/ball.ts';
import { boxWall } from '../block/rules.ts';
import type { PieceRules, Surface } from '../piece-rules.ts';

export type Cushion = PieceOf<'cushion'>;

/** The ball keeps one move in so many, which is about a third of its speed. */
const DAMPING = 8;

const STUFFING: Surface<Cushion, 'cushion'> = {
  nature: 'wall',
  isLow: true,
  rebound(ball) {
    record(ball, 'cushion');
    setMovesLeft(ball, Math.floor(ball.movesLeft / DAMPING));
  },
};

export const CUSHION_RULES: PieceRules<Cushion, 'cushion'> = {
  patchesOf: ({ box }) => [{ ...boxWall(box), surface: STUFFING }],
};
