import { MAX_HEAD_START } from '../../core/round.ts';
import { drawArt } from '../../tandy/art.ts';
import type { Framebuffer } from '../../tandy/framebuffer.ts';
import { fill } from '../../tandy/line.ts';
import { GREEN, WHITE } from '../../tandy/palette.ts';
import { ICONS } from '../../ui/pictures/icons.ts';
import { fillBox } from '../../ui/pictures/page.ts';

const LEFT = 130;
const PIXELS_A_TENTH = 2;
const FLAG = LEFT + MAX_HEAD_START * PIXELS_A_TENTH + 6;

/** For those who cannot read: the more head start, the nearer the ball is to the flag. */
export function drawLane(
  screen: Framebuffer,
  top: number,
  headStart: number,
  ink: number = WHITE,
): void {
  const x = LEFT + headStart * PIXELS_A_TENTH;
  fill(screen, LEFT, top + 8, FLAG + 7, top + 9, GREEN);
  drawArt(screen, ICONS.flag.slice(0, 6), FLAG, top + 2);
  fillBox(screen, [x, top + 3, x + 4, top + 7, 2], ink);
}
