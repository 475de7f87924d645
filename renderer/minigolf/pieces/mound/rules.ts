import type { PieceOf } from '../../../../holes/hole.ts';
import { markStep } from '../../ball/ball.ts';
import { ellipseRegion } from '../../region.ts';
import type { PieceRules, Surface } from '../piece-rules.ts';
import { OUTWARDS, sideOfCone } from '../round-slope.ts';

export type Mound = PieceOf<'mound'>;

const SIDE: Surface<Mound, 'mound'> = {
  ...sideOfCone(OUTWARDS),
  enter(ball, _, from) {
    if (from !== SIDE) markStep(ball, 'mound');
  },
};

export const MOUND_RULES: PieceRules<Mound, 'mound'> = {
  patchesOf: ({ box }) => [{ region: ellipseRegion(box), surface: SIDE }],
};
