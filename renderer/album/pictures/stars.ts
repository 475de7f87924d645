import { type Box, heightOf, sizeOf, widthOf } from '../../../holes/shape.ts';
import { MOST_STARS } from '../../core/album.ts';
import { art, drawArt } from '../../tandy/art.ts';
import type { Framebuffer } from '../../tandy/framebuffer.ts';
import { BLACK, YELLOW } from '../../tandy/palette.ts';

const STAR = art(
  '.....0..... ....0#0.... .000###000. 0#########0 .0#######0. ..0#####0.. .0###0###0. .0##0.0##0. ..00...00..',
);
/** Where a star will go. */
const SPOT = art('.#. ### .#.');
const PITCH = 11;

/** So many out of three, centred on x. */
export function drawStars(screen: Framebuffer, stars: number, x: number, top: number): void {
  for (let star = 0; star < MOST_STARS; star++) {
    const left = x - ((MOST_STARS * PITCH) >> 1) + star * PITCH;
    if (star < stars) drawArt(screen, STAR, left, top, { ink: YELLOW });
    else drawArt(screen, SPOT, left + 4, top + 3, { ink: BLACK });
  }
}

/** As many as fit in the box, in rows from its left. */
export function drawHeapOfStars(screen: Framebuffer, stars: number, box: Box): void {
  const [width, height] = sizeOf(STAR);
  const scale = stars * 2 * width <= widthOf(box) ? 2 : 1;
  const columns = Math.floor(widthOf(box) / (width * scale));
  const rows = Math.min(Math.ceil(stars / columns), Math.floor(heightOf(box) / height));
  const top = box[1] + ((heightOf(box) - rows * height * scale) >> 1);
  for (let star = 0; star < Math.min(stars, rows * columns); star++) {
    const [x, y] = [(star % columns) * width * scale, Math.floor(star / columns) * height];
    drawArt(screen, STAR, box[0] + x, top + y, { ink: YELLOW, scale });
  }
}
