import type { Point } from '../../../../holes/shape.ts';
import { disc } from '../../../tandy/circle.ts';
import { type Framebuffer, pset } from '../../../tandy/framebuffer.ts';
import { BROWN, DARK_GREY, GREY, WHITE, YELLOW } from '../../../tandy/palette.ts';
import { speckle } from '../../pictures/materials.ts';
import { WALK_REACH } from '../find-walk.ts';

export type Paving = { readonly kerb: number; readonly surface: number; readonly grit: number };

export const PAVINGS: readonly Paving[] = [
  { kerb: BROWN, surface: YELLOW, grit: BROWN },
  { kerb: DARK_GREY, surface: GREY, grit: WHITE },
  { kerb: BROWN, surface: GREY, grit: DARK_GREY },
  { kerb: DARK_GREY, surface: BROWN, grit: YELLOW },
];

export function drawFootpath(screen: Framebuffer, walk: readonly Point[], paving: Paving): void {
  for (const [x, y] of walk) disc(screen, x, y, WALK_REACH, paving.kerb, 0.8);
  for (const [x, y] of walk) disc(screen, x, y, WALK_REACH - 1, paving.surface, 0.8);
  for (const [x, y] of walk) {
    if (speckle(x, y) < 5)
      pset(screen, x + (speckle(y, x) % 5) - 2, y + speckle(x, y) - 2, paving.grit);
  }
}
