import type { Box } from '../../../../holes/shape.ts';
import type { Art } from '../../../tandy/art.ts';

export type Size = readonly [width: number, height: number];

export const sizeOf = (art: Art): Size => [art[0]?.length ?? 0, art.length];

export const boxAt = (left: number, top: number, [width, height]: Size): Box => [
  left,
  top,
  left + width - 1,
  top + height - 1,
];

export const padded = (box: Box, margin: number): Box => [
  box[0] - margin,
  box[1] - margin,
  box[2] + margin,
  box[3] + margin,
];

export const overlap = (a: Box, b: Box): boolean =>
  a[0] <= b[2] && b[0] <= a[2] && a[1] <= b[3] && b[1] <= a[3];
