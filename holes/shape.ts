export type Point = readonly [x: number, y: number];

/** Inclusive on every side. The fifth number rounds the corners. */
export type Box = readonly [
  left: number,
  top: number,
  right: number,
  bottom: number,
  radius?: number,
];

export const SCREEN: Box = [0, 0, 319, 199];
/** The rows above and below hold the status. */
export const PLAYGROUND: Box = [0, 16, 319, 183];

export const widthOf = (box: Box): number => box[2] - box[0] + 1;
export const heightOf = (box: Box): number => box[3] - box[1] + 1;
export const centreOf = (box: Box): Point => [(box[0] + box[2]) >> 1, (box[1] + box[3]) >> 1];

/** The first and last x that a box covers in row y. Collision and drawing both read this. */
export function rowOf(box: Box, y: number): readonly [left: number, right: number] {
  const [left, top, right, bottom, asked = 0] = box;
  const radius = Math.min(asked, widthOf(box) >> 1, heightOf(box) >> 1);
  // In half pixels, from the middle of this row to the centre of the corner's arc.
  const rise = 2 * (radius - Math.min(y - top, bottom - y)) - 1;
  if (rise <= 0) return [left, right];
  const inset = radius - ((Math.floor(Math.sqrt(4 * radius * radius - rise * rise)) + 1) >> 1);
  return [left + inset, right - inset];
}

export function covers(box: Box, x: number, y: number): boolean {
  if (y < box[1] || y > box[3]) return false;
  const [left, right] = rowOf(box, y);
  return x >= left && x <= right;
}

export function forEachRow(
  box: Box,
  visit: (left: number, right: number, y: number) => void,
): void {
  for (let y = box[1]; y <= box[3]; y++) visit(...rowOf(box, y), y);
}
