import type { Piece, PieceOf } from '../../../../holes/hole.ts';
import { type Ball, markStep, stop } from '../../ball/ball.ts';
import { boxRegion } from '../../region.ts';
import type { PieceRules, Surface } from '../piece-rules.ts';

export type Water = PieceOf<'water'>;

export function splash<Other extends string>(ball: Ball<'splash' | Other>): void {
  markStep(ball, 'splash');
  ball.penalty = 1;
  stop(ball, 'returned');
}

/** Any piece may lay it. */
export const WATER: Surface<Piece, 'splash'> = { nature: 'hazard', cross: splash };

export const WATER_RULES: PieceRules<Water, 'splash'> = {
  patchesOf: ({ box }) => [{ region: boxRegion(box), surface: WATER }],
};
