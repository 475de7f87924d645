import { art, drawArt } from '../../tandy/art.ts';
import type { Framebuffer } from '../../tandy/framebuffer.ts';
import { MIDDLE } from '../../ui/pictures/page.ts';

/** The left half of a drum, and its left stick raised and on the skin. */
const DRUM =
  '......ffffff ...fffffffff ..ffffffffff ..effffffff7 ..eeee777777 ..ceeeeeeeee ..cfcccccfcc ..ccfcccfcfc ..cccfcfcccf ..ccccfccccc ..eccccccccc ..eeeecccccc ...eeeeeeeee ......eeeeee';
const STICKS = ['....ee ....ee ...66 ..66 .66 66', '. . . . . 666666ee ......ee'];

/** In the middle of the screen, standing on the row `floor`. */
export function drawDrum(screen: Framebuffer, floor: number, scale: number, tick: number): void {
  for (const side of [0, 1]) {
    const stick = STICKS[((tick >> 2) + side) % 2] ?? '';
    const put = (part: string, y: number): void => {
      const rows = art(part).map((row) => row.padEnd(12, '.'));
      const [left, style] = [MIDDLE + (side - 1) * 12 * scale, { scale, mirrored: side === 1 }];
      drawArt(screen, rows, left, floor + y * scale, style);
    };
    put(DRUM, -14);
    put(stick, -20);
  }
}
