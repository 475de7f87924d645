import type { Box, Point } from '../../../../holes/shape.ts';
import { along } from '../../../minigolf/angles.ts';
import { type Art, art, drawArt } from '../../../tandy/art.ts';
import { disc } from '../../../tandy/circle.ts';
import { type Framebuffer, WIDTH } from '../../../tandy/framebuffer.ts';
import { box, fill, line } from '../../../tandy/line.ts';
import {
  BLACK,
  BLUE,
  BROWN,
  DARK_GREY,
  GREY,
  LIGHT_BLUE,
  LIGHT_RED,
  WHITE,
  YELLOW,
} from '../../../tandy/palette.ts';
import { print } from '../../../tandy/print.ts';
import { fillBox } from '../../../ui/pictures/page.ts';

// What the story's pictures have in common.

/** The last row of a picture. Whatever is drawn below it is covered by the words. */
export const PICTURE_BOTTOM = 117;

export type Picture = {
  readonly still: () => Framebuffer;
  /** Paints over the still part, in every frame. A picture without it needs no ticks. */
  drawMoving?(screen: Framebuffer, clock: number): void;
};

export const drawBand = (screen: Framebuffer, top: number, bottom: number, ink: number): void =>
  fill(screen, 0, top, WIDTH - 1, bottom, ink);

/** A box with a black edge round it. */
export function drawSlab(screen: Framebuffer, slab: Box, ink: number): void {
  const [left, top, right, bottom, radius = 0] = slab;
  fillBox(screen, [left - 1, top - 1, right + 1, bottom + 1, radius && radius + 1], BLACK);
  fillBox(screen, slab, ink);
}

/** Art that stands with its feet on a row. */
export const stand = (screen: Framebuffer, figure: Art, [x, y]: Point, ink: number): void =>
  drawArt(screen, figure, x, y + 1 - figure.length, { ink });

export function drawCloud(screen: Framebuffer, [x, y]: Point): void {
  disc(screen, x, y, 8, WHITE, 0.7);
  disc(screen, x - 10, y + 3, 9, WHITE, 0.4);
  disc(screen, x + 11, y + 3, 10, WHITE, 0.35);
}

export function drawBigBall(screen: Framebuffer, [x, y]: Point, radius: number): void {
  disc(screen, x, y, radius + 1, BLACK, 1);
  disc(screen, x, y, radius, YELLOW, 1);
  drawArt(screen, art('ff f.'), x - (radius >> 1), y - (radius >> 1));
}

/** A thick arrow, at an angle from a point. */
export function drawPointer(
  screen: Framebuffer,
  from: Point,
  angle: number,
  length: number,
  ink: number,
): void {
  const tip = along(from, angle, length);
  for (const end of [from, along(tip, angle + 145, 6), along(tip, angle - 145, 6)]) {
    line(screen, ...tip, ...end, ink);
    line(screen, tip[0] + 1, tip[1], end[0] + 1, end[1], ink);
    line(screen, tip[0], tip[1] + 1, end[0], end[1] + 1, ink);
  }
}

/** Black or white, whichever can be read on this colour. */
export const inkOn = (colour: number): number =>
  colour === GREY || colour > LIGHT_BLUE ? BLACK : WHITE;

/** A colour with its number on it, round a line of letters whose top is y. */
export function drawSwatch(screen: Framebuffer, colour: number, x: number, y: number): void {
  fill(screen, x, y - 2, x + 21, y + 8, colour);
  box(screen, x, y - 2, x + 21, y + 8, DARK_GREY);
  print(screen, `${colour}`, x + 11, y, inkOn(colour), { align: 'centre' });
}

/** A monitor on its foot, round a black screen that fills the box. */
export function drawMonitor(screen: Framebuffer, [left, top, right, bottom]: Box): void {
  const middle = (left + right) >> 1;
  drawSlab(screen, [middle - 14, bottom + 6, middle + 14, bottom + 10], DARK_GREY);
  drawSlab(screen, [left - 5, top - 4, right + 5, bottom + 7, 4], GREY);
  fill(screen, left - 2, top - 4, right + 2, top - 4, WHITE);
  fillBox(screen, [left - 1, top - 1, right + 1, bottom + 1, 2], BLACK);
  fill(screen, right - 3, bottom + 4, right, bottom + 5, LIGHT_RED);
}

/** A plain hole of 1989, to fit a box: a blue dogleg, a block, a yellow ball and a white cup. */
export function drawPlainHole(screen: Framebuffer, [left, top, right, bottom]: Box): void {
  const at = (across: number, down: number): Point => [
    left + Math.round((right - left) * across),
    top + Math.round((bottom - top) * down),
  ];
  fill(screen, ...at(0.06, 0.52), ...at(0.94, 0.92), BLUE);
  fill(screen, ...at(0.62, 0.08), ...at(0.94, 0.92), BLUE);
  fill(screen, ...at(0.44, 0.52), ...at(0.52, 0.72), LIGHT_RED);
  fill(screen, ...at(0.84, 0.44), ...at(0.94, 0.56), BROWN);
  disc(screen, ...at(0.18, 0.74), 2, YELLOW);
  disc(screen, ...at(0.78, 0.24), 3, WHITE);
}
