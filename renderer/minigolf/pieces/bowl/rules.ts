import type { PieceOf } from '../../../../holes/hole.ts';
import type { Box } from '../../../../holes/shape.ts';
import { markStep } from '../../ball/ball.ts';
import { ellipseRegion } from '../../region.ts';
import type { PieceRules, Surface } from '../piece-rules.ts';
import { INWARDS, sideOfCone } from '../round-slope.ts';

export type Bowl = PieceOf<'bowl'>;

/** Less than a cup's, so that a cup in the middle takes every ball that would rest there. */
const BOTTOM_RADIUS = 3;

function bottomOf([left, top, right, bottom]: Box): Box {
  const inset = (span: number): number => Math.max(0, ((span + 1) >> 1) - BOTTOM_RADIUS);
  const [x, y] = [inset(right - left), inset(bottom - top)];
  return [left + x, top + y, right - x, bottom - y];
}

const BOTTOM: Surface<Bowl, never> = { nature: 'firm' };

const SIDE: Surface<Bowl, 'bowl'> = {
  ...sideOfCone(INWARDS),
  enter(ball, _, from) {
    if (from !== SIDE && from !== BOTTOM) markStep(ball, 'bowl');
  },
};

export const BOWL_RULES: PieceRules<Bowl, 'bowl'> = {
  patchesOf: ({ box }) => [
    { region: ellipseRegion(box), surface: SIDE },
    { region: ellipseRegion(bottomOf(box)), surface: BOTTOM },
  ],
};
