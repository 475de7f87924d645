import type { PieceOf } from '../../../../holes/hole.ts';
import { GOLD } from '../../../../holes/paints.ts';
import { along } from '../../angles.ts';
import { speckle } from '../board/materials.ts';
import type { Brush } from './brush.ts';
import { groundTones } from './ground-tones.ts';
import { TOUCH_TICKS, type Touch } from './touch.ts';

const GRAINS = 14;

/** Raked in wavy lines, with a crumbling edge, so that nobody takes it for a yellow block. */
export function drawSand(brush: Brush, { box, colour = GOLD }: PieceOf<'sand'>): void {
  const [light, base, dark] = groundTones(colour);
  const isNearEdge = (x: number, y: number, by: number): boolean =>
    !(brush.owns(x - by, y) && brush.owns(x + by, y) && brush.owns(x, y + by));
  brush.flood(box, (x, y) => {
    if (!brush.owns(x, y - 1)) return dark;
    if (!brush.owns(x, y - 2) || isNearEdge(x, y, 1)) return (x + y) & 1 ? dark : base;
    if (isNearEdge(x, y, 2)) return speckle(x, y) < 3 ? dark : base;
    const furrow = (y + Math.round(1.4 * Math.sin(x / 4) + 2)) % 7;
    if (furrow === 0 && x & 1 && speckle(x >> 2, y) < 11) return dark;
    return furrow === 6 && speckle(x >> 1, y) < 5 ? light : base;
  });
}

/** Grains thrown up where the ball ploughed in. */
export function drawSpray(brush: Brush, { colour = GOLD }: PieceOf<'sand'>, touch: Touch): void {
  const { at, age } = touch;
  if (!brush.owns(...at)) return;
  const [, base, dark] = groundTones(colour);
  const hop = Math.round((age * (TOUCH_TICKS - age)) / 12);
  for (let grain = 0; grain < GRAINS; grain++) {
    const [x, y] = along(at, grain * 77, 3 + ((age * (2 + (grain % 3))) >> 3));
    for (const side of [x, x + (grain & 1)])
      brush.plot(side, y - hop, brush.owns(side, y - hop) ? dark : base);
  }
}
