import type { PieceOf } from '../../../../holes/hole.ts';
import { markStep, setMovesLeft } from '../../ball/ball.ts';
import { boxRegion } from '../../region.ts';
import type { PieceRules, Surface } from '../piece-rules.ts';

export type Sand = PieceOf<'sand'>;

/** A pixel of sand costs this many moves more than a pixel of field. */
const DRAG = 3;

const SAND: Surface<Sand, 'sand'> = {
  nature: 'firm',
  enter(ball, _, from) {
    if (from !== SAND) markStep(ball, 'sand');
  },
  cross: (ball) => setMovesLeft(ball, ball.movesLeft - DRAG),
};

export const SAND_RULES: PieceRules<Sand, 'sand'> = {
  patchesOf: ({ box }) => [{ region: boxRegion(box), surface: SAND }],
};
