import type { PieceOf } from '../../../../holes/hole.ts';
import { TEAL } from '../../../../holes/paints.ts';
import type { Box } from '../../../../holes/shape.ts';
import { BLACK, WHITE } from '../../../tandy/palette.ts';
import { speckle } from '../board/materials.ts';
import type { Brush } from './brush.ts';
import { groundTones } from './ground-tones.ts';

type Pool = Pick<PieceOf<'water'>, 'box' | 'colour'>;

/** The height of each column of a wavelet, as it rises and falls. */
const WAVELETS: readonly (readonly number[])[] = [
  [0, 0],
  [0, 0, 0, 0],
  [0, 0, 1, 1, 0, 0],
  [0, 0, 1, 2, 1, 0, 0],
  [0, 0, 1, 2, 1, 0, 0],
  [0, 0, 1, 1, 0, 0],
  [0, 0, 0, 0],
  [0, 0],
];
const TICKS_A_POSE = 15;
const [ACROSS, DOWN] = [14, 7];

/** Sunk below the floor: the far bank casts a shadow, and foam lines the others. */
export function drawWater(brush: Brush, { box, colour = TEAL }: Pool): void {
  const [light, base] = groundTones(colour);
  brush.flood(box, (x, y) => {
    if (!brush.owns(x, y - 1)) return BLACK;
    if (!brush.owns(x, y - 2)) return (x + y) & 1 ? BLACK : base;
    const isShore = !brush.owns(x - 1, y) || !brush.owns(x + 1, y) || !brush.owns(x, y + 1);
    return isShore ? light : base;
  });
}

function forEachWavelet(box: Box, visit: (x: number, y: number) => void): void {
  for (let y = box[1] + 6, row = 0; y < box[3]; y += DOWN, row++) {
    for (let x = box[0] + 4 + (row % 2) * (ACROSS >> 1); x < box[2]; x += ACROSS) visit(x, y);
  }
}

export function drawRipples(brush: Brush, { box, colour = TEAL }: Pool, clock: number): void {
  const [light] = groundTones(colour);
  forEachWavelet(box, (x, y) => {
    const pose = Math.floor((clock + 8 * speckle(x, y)) / TICKS_A_POSE) % WAVELETS.length;
    const heights = WAVELETS[pose] ?? [];
    const left = x + (speckle(y, x) >> 2) - (heights.length >> 1);
    heights.forEach((height, column) => {
      brush.stain(left + column, y - height, height === 2 ? WHITE : light);
    });
  });
}
