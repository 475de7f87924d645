import type { Point } from '../../../../holes/shape.ts';
import { type Art, drawArt } from '../../../tandy/art.ts';
import type { Framebuffer } from '../../../tandy/framebuffer.ts';

const CUP: Art = [
  '..fffff..',
  '.fffffff.',
  'fffffffff',
  'fffffffff',
  'fffffffff',
  'fffffffff',
  'fffffffff',
  '.fffffff.',
  '..fffff..',
];

export function drawCup(screen: Framebuffer, [x, y]: Point): void {
  drawArt(screen, CUP, x - 4, y - 4);
}
