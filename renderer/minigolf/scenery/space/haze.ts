import { speckle } from '../../pictures/materials.ts';

/** From 0 to 1, in soft patches about one unit across: the stuff of clouds and continents. */
export function haze(x: number, y: number): number {
  const [left, top] = [Math.floor(x), Math.floor(y)];
  const rowAt = (row: number): number =>
    speckle(left, row) * (left + 1 - x) + speckle(left + 1, row) * (x - left);
  return (rowAt(top) * (top + 1 - y) + rowAt(top + 1) * (y - top)) / 15;
}

/** The same, with ragged edges. */
export const roughHaze = (x: number, y: number): number =>
  0.7 * haze(x, y) + 0.3 * haze(3 * x + 40, 3 * y);
