import type { Size } from '../../../../holes/shape.ts';
import type { Art } from '../../../tandy/art.ts';
import { createFramebuffer, type Framebuffer, point } from '../../../tandy/framebuffer.ts';
import { fill } from '../../../tandy/line.ts';
import { BLUE } from '../../../tandy/palette.ts';

const easel = createFramebuffer();

/** Turns a drawing into a prop's art. Scenery never uses the field's blue, so that means clear. */
export function sketch([width, height]: Size, draw: (easel: Framebuffer) => void): Art {
  fill(easel, 0, 0, width - 1, height - 1, BLUE);
  draw(easel);
  const markAt = (x: number, y: number): string =>
    point(easel, x, y) === BLUE ? '.' : point(easel, x, y).toString(16);
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => markAt(x, y)).join(''),
  );
}
