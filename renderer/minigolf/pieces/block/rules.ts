import type { PieceOf } from '../../../../holes/hole.ts';
import { boxRegion } from '../../region.ts';
import type { PieceRules } from '../piece-rules.ts';

export type Block = PieceOf<'block'>;

export const BLOCK_RULES: PieceRules<Block, never> = {
  patchesOf: ({ box }) => [{ region: boxRegion(box), surface: { nature: 'wall' } }],
};
