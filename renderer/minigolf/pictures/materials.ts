import { BRICK, HEDGE, STONE, TIMBER } from '../../../holes/paints.ts';
import { BLACK, DARK_GREY, LIGHT_GREEN, LIGHT_RED, RED } from '../../tandy/palette.ts';
import { tonesOf } from './tones.ts';

/** Gives a surface's colour at a pixel of the screen, so neighbouring surfaces join up. */
export type Material = (x: number, y: number) => number;

/** A fixed scatter of the numbers 0 to 15 over the screen. */
export const speckle = (x: number, y: number): number =>
  Math.imul(Math.imul(x + 1, 0x2c1b3c6d) ^ Math.imul(y + 1, 0x297a2d39), 0x85ebca6b) >>> 28;

const isJoint = (x: number, y: number, width: number, height: number): boolean =>
  y % height === 0 || (x + (Math.floor(y / height) % 2) * (width >> 1)) % width === 0;

const MATERIALS: Readonly<Record<number, Material>> = {
  [HEDGE]: (x, y) => (speckle(x, y) < 4 ? LIGHT_GREEN : speckle(x, y) > 13 ? BLACK : HEDGE),
  [BRICK]: (x, y) => (isJoint(x, y, 6, 3) ? LIGHT_RED : BRICK),
  [TIMBER]: (x, y) => (speckle((x + 2 * y) >> 2, y) < 2 ? RED : TIMBER),
  [STONE]: (x, y) => (isJoint(x, y, 8, 4) ? DARK_GREY : STONE),
};

/** Four colours stand for a material. The rest are plain paint. */
export function materialOf(colour: number): Material {
  const [, base] = tonesOf(colour);
  return MATERIALS[colour] ?? (() => base);
}
