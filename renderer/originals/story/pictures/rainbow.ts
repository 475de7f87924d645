import type { Box } from '../../../../holes/shape.ts';
import { drawArt } from '../../../tandy/art.ts';
import { disc } from '../../../tandy/circle.ts';
import { cls, type Framebuffer, WIDTH } from '../../../tandy/framebuffer.ts';
import { fill } from '../../../tandy/line.ts';
import * as Ink from '../../../tandy/palette.ts';
import { drawBadge } from '../../../ui/pictures/badges.ts';
import { ICONS } from '../../../ui/pictures/icons.ts';
import { drawBand, drawCloud } from './parts.ts';

export const RAINBOW: Box = [3, 18, 209, 116];

const BANDS = [Ink.RED, Ink.LIGHT_RED, Ink.YELLOW, Ink.LIGHT_GREEN, Ink.CYAN, Ink.MAGENTA];

/** A picture of many colours, to stamp on. */
export function drawRainbow(screen: Framebuffer): void {
  const [left, top, right] = RAINBOW;
  cls(screen, Ink.BLUE);
  [...BANDS, Ink.BLUE].forEach((ink, index) => {
    disc(screen, 106, 100, 76 - index * 5, ink, 0.9);
  });
  drawArt(screen, ICONS.sun, 10, 23, { scale: 3 });
  drawCloud(screen, [182, 32]);
  drawBand(screen, 96, RAINBOW[3], Ink.GREEN);
  disc(screen, 176, 108, 28, Ink.LIGHT_BLUE, 0.25);
  drawArt(screen, ICONS.home, 90, 70, { scale: 4 });
  drawArt(screen, ICONS.tree, 6, 80, { scale: 3 });
  drawBadge(screen, 'duck', 168, 95, 2);
  drawBadge(screen, 'pig', 52, 98, 2);
  drawBand(screen, 0, top - 1, Ink.BLACK);
  drawBand(screen, RAINBOW[3] + 1, 199, Ink.BLACK);
  fill(screen, 0, top, left - 1, RAINBOW[3], Ink.BLACK);
  fill(screen, right + 1, top, WIDTH - 1, RAINBOW[3], Ink.BLACK);
}
