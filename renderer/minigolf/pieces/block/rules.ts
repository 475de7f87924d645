import type { PieceOf } from '../../../../holes/hole.ts';
import type { Box } from '../../../../holes/shape.ts';
import { boxOutline } from '../../outline.ts';
import { boxRegion } from '../../region.ts';
import type { Patch, PieceRules } from '../piece-rules.ts';

export type Block = PieceOf<'block'>;

/** The shape of a wall whose corners may be smooth curves. */
export const boxWall = (box: Box): Omit<Patch, 'surface'> => ({
  region: boxRegion(box),
  outline: boxOutline(box),
});

export const BLOCK_RULES: PieceRules<Block, never> = {
  patchesOf: ({ box }) => [{ ...boxWall(box), surface: { nature: 'wall', isLow: true } }],
};
