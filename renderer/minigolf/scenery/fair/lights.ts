import type { Hole } from '../../../../holes/hole.ts';
import { TIMBER } from '../../../../holes/paints.ts';
import { PLAYGROUND, type Point } from '../../../../holes/shape.ts';
import { type Art, drawArt } from '../../../tandy/art.ts';
import { type Framebuffer, pset, WIDTH } from '../../../tandy/framebuffer.ts';
import { LIGHT_CYAN, LIGHT_GREEN, LIGHT_RED, PINK, WHITE, YELLOW } from '../../../tandy/palette.ts';
import { TOP, type Zones } from '../../pictures/board/zones.ts';
import { tonesOf } from '../../pictures/materials.ts';

export const LIGHTS: readonly number[] = [LIGHT_RED, YELLOW, LIGHT_CYAN, PINK, LIGHT_GREEN];

/** The colours of the fair's lamps and flags, in turn. */
export const lightAt = (index: number): number => LIGHTS[index % LIGHTS.length] ?? YELLOW;

const BULB: Art = ['f#', '##'];
const BULB_SPACING = 9;

/** At the fair the boards are painted plain, and studded with light bulbs. */
export function drawBulbs(screen: Framebuffer, { colour = TIMBER }: Hole, zones: Zones): void {
  const [, paint] = tonesOf(colour);
  const isRail = (x: number, y: number): boolean => x < WIDTH && zones[y * WIDTH + x] === TOP;
  const bulbs: Point[] = [];
  for (let y = PLAYGROUND[1]; y <= PLAYGROUND[3]; y++) {
    for (let x = 0; x < WIDTH; x++) {
      if (!isRail(x, y)) continue;
      pset(screen, x, y, paint);
      const fits = isRail(x + 1, y) && isRail(x, y + 1) && isRail(x + 1, y + 1);
      if (
        fits &&
        bulbs.every((bulb) => (bulb[0] - x) ** 2 + (bulb[1] - y) ** 2 >= BULB_SPACING ** 2)
      )
        bulbs.push([x, y]);
    }
  }
  const ink = paint === YELLOW || paint === WHITE ? LIGHT_RED : YELLOW;
  for (const bulb of bulbs) drawArt(screen, BULB, ...bulb, { ink });
}
