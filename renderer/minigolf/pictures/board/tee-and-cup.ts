import type { Point } from '../../../../holes/shape.ts';
import { type Art, drawArt } from '../../../tandy/art.ts';
import { type Framebuffer, point, pset } from '../../../tandy/framebuffer.ts';
import { BLUE, LIGHT_BLUE } from '../../../tandy/palette.ts';

/** One corner of the mat, clear of a ball on the tee. */
const CORNER: readonly Point[] = [
  [4, 4],
  [5, 4],
  [5, 3],
];

export function drawTee(screen: Framebuffer, [x, y]: Point): void {
  for (const [dx, dy] of CORNER) {
    for (const markX of [x - dx, x + dx]) {
      for (const markY of [y - dy, y + dy]) {
        if (point(screen, markX, markY) === BLUE) pset(screen, markX, markY, LIGHT_BLUE);
      }
    }
  }
}

/** A white rim and floor, with the far wall in shadow so that it reads as a hole. */
const CUP: Art = [
  '..fffff..',
  '.f00000f.',
  'f0000000f',
  'f0077700f',
  'f07fff70f',
  'f7fffff7f',
  'fffffffff',
  '.fffffff.',
  '..fffff..',
];

export function drawCup(screen: Framebuffer, [x, y]: Point): void {
  drawArt(screen, CUP, x - 4, y - 4);
}
