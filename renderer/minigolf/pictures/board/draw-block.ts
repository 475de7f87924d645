import type { Hole, PieceOf } from '../../../../holes/hole.ts';
import { CORAL } from '../../../../holes/paints.ts';
import { covers, forEachRow, rowOf } from '../../../../holes/shape.ts';
import { type Framebuffer, pset } from '../../../tandy/framebuffer.ts';
import { overlap, padded } from './boxes.ts';
import { materialOf } from './materials.ts';
import { shadedMaterial } from './shading.ts';
import { tonesOf } from './tones.ts';

/** Bevelled inside its box. Blocks of one colour that touch share a bevel, and look like one. */
export function drawBlock(
  screen: Framebuffer,
  { box, colour }: PieceOf<'block'>,
  hole: Hole,
): void {
  const [light, , dark] = tonesOf(colour ?? CORAL);
  const joined = hole.pieces.flatMap((piece) =>
    piece.kind === 'block' && piece.colour === colour && overlap(padded(box, 1), piece.box)
      ? [piece.box]
      : [],
  );
  // A block that stands alone is shaded as a whole. One of many would show its seams.
  const material =
    joined.length > 1 ? materialOf(colour ?? CORAL) : shadedMaterial(box, colour ?? CORAL);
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
