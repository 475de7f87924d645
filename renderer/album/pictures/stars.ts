import { MOST_STARS } from '../../core/album.ts';
import { art, drawArt } from '../../tandy/art.ts';
import type { Framebuffer } from '../../tandy/framebuffer.ts';
import { BLACK, YELLOW } from '../../tandy/palette.ts';

export const STAR = art(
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
