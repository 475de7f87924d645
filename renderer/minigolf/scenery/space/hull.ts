import type { Hole } from '../../../../holes/hole.ts';
import { TIMBER } from '../../../../holes/paints.ts';
import { PLAYGROUND } from '../../../../holes/shape.ts';
import { type Framebuffer, pset, WIDTH } from '../../../tandy/framebuffer.ts';
import { TOP, type Zones } from '../../pictures/board/zones.ts';
import { tonesOf } from '../../pictures/materials.ts';

const PLATE = 16;

/** In space the boards are painted plates, with a seam between each two. */
export function drawHull(screen: Framebuffer, { colour = TIMBER }: Hole, zones: Zones): void {
  const [light, paint, dark] = tonesOf(colour);
  const isTop = (x: number, y: number): boolean => zones[y * WIDTH + x] === TOP;
  for (let y = PLAYGROUND[1]; y <= PLAYGROUND[3]; y++) {
    for (let x = 0; x < WIDTH; x++) {
      if (!isTop(x, y)) continue;
      const runsAcross = isTop(x - 9, y) && isTop(x + 9, y);
      const runsDown = isTop(x, y - 9) && isTop(x, y + 9);
      const place = runsAcross ? x % PLATE : runsDown ? y % PLATE : -1;
      pset(screen, x, y, place === 0 ? dark : place === 1 ? light : paint);
    }
  }
}
