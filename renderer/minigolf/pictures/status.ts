import { type Framebuffer, HEIGHT } from '../../tandy/framebuffer.ts';
import { fill } from '../../tandy/line.ts';
import { BLACK, GREY, LIGHT_GREEN, LIGHT_RED, WHITE, YELLOW } from '../../tandy/palette.ts';
import { printNarrow } from '../../ui/pictures/figures.ts';
import { drawHead, FOOT, fillBox } from '../../ui/pictures/page.ts';
import { drawTurnRows, holeTitle, type Status } from '../../ui/pictures/status.ts';
import type { RatedHole } from '../catalogue.ts';
import { POWERS } from '../stroke.ts';
import type { Painter } from './hole-view.ts';

function drawPowerBars(screen: Framebuffer, lit?: number): void {
  for (const power of POWERS) {
    const left = 170 + power * 15;
    const colour = power <= 3 ? LIGHT_GREEN : power <= 6 ? YELLOW : LIGHT_RED;
    if (power === lit) fillBox(screen, [left - 1, FOOT + 5, left + 7, HEIGHT - 2, 2], WHITE);
    printNarrow(screen, `${power}`, left + 3.5, FOOT + 7, power === lit ? BLACK : GREY);
    fill(screen, left + 8, HEIGHT - 2 - Math.round(power * 1.45), left + 11, HEIGHT - 3, colour);
  }
}

/** The rows above and below a hole in play. `power` is the digit that was struck or is advised. */
export const statusPainter =
  (status: Status, power?: number): Painter =>
  (screen) => {
    drawTurnRows(screen, status);
    drawPowerBars(screen, power);
  };

/** The same with nobody playing. */
export const emptyStatusPainter =
  ({ name, par }: RatedHole, number: number): Painter =>
  (screen) => {
    drawHead(screen, holeTitle(number, name), `Par ${par}`);
    drawPowerBars(screen);
  };
