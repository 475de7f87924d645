import type { PieceOf } from '../../../../holes/hole.ts';
import { markStep } from '../../ball/ball.ts';
import { boxRegion } from '../../region.ts';
import { fallTowards, goesAgainst, USUAL_GRADE } from '../gravity.ts';
import type { PieceRules, Surface } from '../piece-rules.ts';

export type Slope = PieceOf<'slope'>;

const HILLSIDE: Surface<Slope, 'slope'> = {
  nature: 'unsteady',
  enter(ball, _, from) {
    if (from !== HILLSIDE) markStep(ball, 'slope');
  },
  cross: (ball, { down, grade = USUAL_GRADE }, movedX, movedY) =>
    fallTowards(ball, down, grade, movedX, movedY),
  isUphill: ({ down }, dx, dy) => goesAgainst(down, dx, dy),
};

export const SLOPE_RULES: PieceRules<Slope, 'slope'> = {
  patchesOf: ({ box }) => [{ region: boxRegion(box), surface: HILLSIDE }],
};
