import type { Piece } from '../hole.ts';
import type { Box } from '../shape.ts';

/** One colour, or several that repeat in turn. */
export type Painted = { readonly colour?: number | readonly number[] };

export const USUAL_THICKNESS = 8;

/** The block that comes at `index` in a piece of furniture. */
export function block(box: Box, { colour }: Painted, index = 0): Piece {
  const chosen = typeof colour === 'object' ? colour[index % colour.length] : colour;
  return { kind: 'block', box, ...(chosen !== undefined && { colour: chosen }) };
}
