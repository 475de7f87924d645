import type { Hole, PieceOf } from '../../../holes/hole.ts';
import { CORAL } from '../../../holes/paints.ts';
import { type Box, covers, forEachRow, rowOf } from '../../../holes/shape.ts';
import { type Framebuffer, pset } from '../../tandy/framebuffer.ts';
import { materialOf } from './materials.ts';
import { tonesOf } from './tones.ts';

const touch = (a: Box, b: Box): boolean =>
  a[0] <= b[2] + 2 && b[0] <= a[2] + 2 && a[1] <= b[3] + 2 && b[1] <= a[3] + 2;

/** Bevelled inside its box. Blocks of one colour that touch share a bevel, and look like one. */
export function drawBlock(
  screen: Framebuffer,
  { box, colour }: PieceOf<'block'>,
  hole: Hole,
): void {
  const [light, , dark] = tonesOf(colour ?? CORAL);
  const material = materialOf(colour ?? CORAL);
  const joined = hole.pieces.flatMap((piece) =>
    piece.kind === 'block' && piece.colour === colour && touch(box, piece.box) ? [piece.box] : [],
  );
  const isClear = (x: number, y: number): boolean => !joined.some((other) => covers(other, x, y));

  function edgeColour(x: number, y: number): number {
    if (isClear(x, y + 1) || isClear(x + 1, y)) return dark;
    if (isClear(x, y - 1) || isClear(x - 1, y)) return light;
    return material(x, y);
  }

  forEachRow(box, (left, right, y) => {
    const isEnd = y === box[1] || y === box[3];
    const [above, below] = isEnd ? [[], []] : [rowOf(box, y - 1), rowOf(box, y + 1)];
    const innerLeft = Math.max(left + 1, above[0] ?? right + 1, below[0] ?? 0);
    const innerRight = Math.min(right - 1, above[1] ?? 0, below[1] ?? 0);
    for (let x = left; x <= right; x++) {
      pset(screen, x, y, x >= innerLeft && x <= innerRight ? material(x, y) : edgeColour(x, y));
    }
  });
}
