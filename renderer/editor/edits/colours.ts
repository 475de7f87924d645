import * as COLOURS from '../../../holes/paints.ts';
import { pieceOf, type Work, withPiece } from './parts.ts';

/** A colour of undefined leaves the choice to the painter. */
export type Paint = { readonly name: string; readonly colour: number | undefined };

/** The bright ones first. */
export const PAINT_BOX: readonly Paint[] = [
  { name: 'Usual', colour: undefined },
  { name: 'Gold', colour: COLOURS.GOLD },
  { name: 'Lime', colour: COLOURS.LIME },
  { name: 'Ice', colour: COLOURS.ICE },
  { name: 'Sky', colour: COLOURS.SKY },
  { name: 'Pink', colour: COLOURS.PINK },
  { name: 'Coral', colour: COLOURS.CORAL },
  { name: 'Ivory', colour: COLOURS.IVORY },
  { name: 'Stone', colour: COLOURS.STONE },
  { name: 'Timber', colour: COLOURS.TIMBER },
  { name: 'Hedge', colour: COLOURS.HEDGE },
  { name: 'Teal', colour: COLOURS.TEAL },
  { name: 'Slate', colour: COLOURS.SLATE },
  { name: 'Plum', colour: COLOURS.PLUM },
  { name: 'Brick', colour: COLOURS.BRICK },
  { name: 'Ebony', colour: COLOURS.EBONY },
];

/** The same hole with no piece chosen, so that paint goes on its boards. */
export const boardsOf = ({ hole }: Work): Work => ({ hole, part: { type: 'tee' } });

/** The chosen piece's paint or, for anything else, that of the boards. */
export function paintOf(work: Work): Paint {
  const { colour } = pieceOf(work) ?? work.hole;
  return PAINT_BOX.find((paint) => paint.colour === colour) ?? (PAINT_BOX[0] as Paint);
}

export function painted(work: Work, { colour }: Paint): Work {
  const piece = pieceOf(work);
  if (piece) return withPiece(work, { ...piece, colour });
  return { ...work, hole: { ...work.hole, colour } };
}

export function repainted(work: Work, step: 1 | -1): Work {
  const next = (PAINT_BOX.indexOf(paintOf(work)) + step) % PAINT_BOX.length;
  return painted(work, PAINT_BOX.at(next) as Paint);
}
