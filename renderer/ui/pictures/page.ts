import { type Box, forEachRow, type Point } from '../../../holes/shape.ts';
import {
  cls,
  type Framebuffer,
  HEIGHT,
  pset,
  rowAddress,
  span,
  WIDTH,
} from '../../tandy/framebuffer.ts';
import { fill } from '../../tandy/line.ts';
import {
  BLACK,
  BLUE,
  GREEN,
  GREY,
  LIGHT_BLUE,
  LIGHT_CYAN,
  LIGHT_GREEN,
  WHITE,
  YELLOW,
} from '../../tandy/palette.ts';
import { print, shorten, textWidth } from '../../tandy/print.ts';

export const MIDDLE = WIDTH / 2;
/** The first row of the band at the foot of every screen. */
export const FOOT = 184;
export const HINTS_TOP = FOOT + 4;

export function fillBox(screen: Framebuffer, box: Box, colour: number): void {
  forEachRow(box, (left, right, y) => span(screen, left, right, y, colour));
}

/** A black plate with a coloured edge. */
export function drawPanel(
  screen: Framebuffer,
  [left, top, right, bottom]: Box,
  edge: number = LIGHT_BLUE,
): void {
  fillBox(screen, [left, top, right, bottom, 4], edge);
  fillBox(screen, [left + 1, top + 1, right - 1, bottom - 1, 3], BLACK);
}

export function printCentred(
  screen: Framebuffer,
  text: string,
  y: number,
  ink: number = WHITE,
): void {
  print(screen, text, MIDDLE, y, ink, { align: 'centre' });
}

export function drawHead(screen: Framebuffer, title: string, aside = ''): void {
  fill(screen, 0, 0, WIDTH - 1, 15, BLACK);
  print(screen, shorten(title, 38 - textWidth(aside) / 8), 4, 4, YELLOW);
  print(screen, aside, WIDTH - 4, 4, LIGHT_CYAN, { align: 'right' });
}

/** A key, and what it does. */
export type Hint = readonly [key: string, does: string];

export function drawKeyCap(screen: Framebuffer, key: string, x: number, y: number): number {
  const right = x + textWidth(key) + 2;
  fillBox(screen, [x, y - 2, right, y + 9, 2], GREY);
  fillBox(screen, [x, y - 2, right, y + 8, 2], WHITE);
  print(screen, key, x + 2, y, BLACK);
  return right + 1;
}

/** `left` is where its cap starts, and `box` is all that a click on it may hit. */
type PlacedHint = { readonly hint: Hint; readonly left: number; readonly box: Box };

export function placeHints(hints: readonly Hint[], [middle, y]: Point): PlacedHint[] {
  const widthOf = ([key, does]: Hint): number => textWidth(key + does) + 14;
  let x = middle - (hints.reduce((sum, hint) => sum + widthOf(hint), -8) >> 1);
  return hints.map((hint) => {
    const left = x;
    x += widthOf(hint);
    return { hint, left, box: [left - 4, y - 4, x - 5, y + 11] };
  });
}

export function drawHints(
  screen: Framebuffer,
  hints: readonly Hint[],
  y: number,
  middle = MIDDLE,
): void {
  for (const { hint, left } of placeHints(hints, [middle, y]))
    print(screen, hint[1], drawKeyCap(screen, hint[0], left, y) + 3, y, GREY);
}

export function drawFoot(screen: Framebuffer, hints: readonly Hint[]): void {
  fill(screen, 0, FOOT, WIDTH - 1, HEIGHT - 1, BLACK);
  drawHints(screen, hints, HINTS_TOP);
}

/** The backdrop of every menu: a title, a blue field with a fringe of grass, and the keys. */
export function drawPage(
  screen: Framebuffer,
  title: string,
  hints: readonly Hint[],
  aside = '',
): void {
  cls(screen, BLUE);
  drawHead(screen, title, aside);
  fill(screen, 0, FOOT - 3, WIDTH - 1, FOOT - 1, GREEN);
  for (let x = 0; x < WIDTH; x++) {
    const blade = (x * x + (x >> 2)) % 5;
    if (blade < 2) pset(screen, x, FOOT - 4, GREEN);
    if (blade === 3) pset(screen, x, FOOT - 3, LIGHT_GREEN);
  }
  drawFoot(screen, hints);
}

/** Blacks out every other pixel, to set a picture behind whatever is drawn next. */
export function dim(screen: Framebuffer): void {
  for (let y = 0; y < HEIGHT; y++) {
    const kept = y & 1 ? 0x0f : 0xf0;
    for (let at = rowAddress(y); at < rowAddress(y) + WIDTH / 2; at++)
      screen[at] = (screen[at] ?? 0) & kept;
  }
}
