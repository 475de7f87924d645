import type { Point, Size } from '../../../../holes/shape.ts';
import { type Art, drawArt } from '../../../tandy/art.ts';
import { circle, disc } from '../../../tandy/circle.ts';
import {
  createFramebuffer,
  type Framebuffer,
  point,
  pset,
  span,
} from '../../../tandy/framebuffer.ts';
import { fill, line } from '../../../tandy/line.ts';
import {
  BLACK,
  BLUE,
  BROWN,
  DARK_GREY,
  GREY,
  LIGHT_RED,
  RED,
  WHITE,
  YELLOW,
} from '../../../tandy/palette.ts';
import { tonesOf } from '../../pictures/materials.ts';
import { lightAt } from './lights.ts';

const sheet = createFramebuffer();

/** Turns a drawing into a prop's art. Scenery never uses the field's blue, so that means clear. */
function artFrom([width, height]: Size, draw: (sheet: Framebuffer) => void): Art {
  fill(sheet, 0, 0, width - 1, height - 1, BLUE);
  draw(sheet);
  const markAt = (x: number, y: number): string =>
    point(sheet, x, y) === BLUE ? '.' : point(sheet, x, y).toString(16);
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => markAt(x, y)).join(''),
  );
}

// These are drawn to measure, as large as the land allows.

const GONDOLA: Art = ['.000.', '0###0', '0f0f0', '#####', '0###0'];
const PENNANT: Art = ['fee.', 'feee', 'f...', 'f...'];
/** Makes a circle round on the Tandy's tall pixels. */
const ROUND = 5 / 6;

export function ferrisWheel(radius: number): Art {
  const [x, y] = [radius + 3, Math.round(radius * ROUND) + 1];
  const foot = 2 * y + 6;
  const cars = radius > 22 ? 12 : 8;
  const onRim = (turn: number): Point => [
    x + Math.round(radius * Math.cos(2 * Math.PI * turn)),
    y + Math.round(radius * ROUND * Math.sin(2 * Math.PI * turn)),
  ];
  const ends = Array.from({ length: cars }, (_, car) => onRim((car + 0.5) / cars));
  return artFrom([2 * x + 1, foot + 1], (sheet) => {
    disc(sheet, x, y, radius + 1, BLACK, ROUND);
    for (const end of ends) line(sheet, x, y, ...end, GREY);
    circle(sheet, x, y, Math.round(radius * 0.55), LIGHT_RED, ROUND);
    circle(sheet, x, y, radius, WHITE, ROUND);
    for (const side of [-1, 1]) {
      const spread = x + side * (radius >> 1);
      line(sheet, x + side, y, spread + side, foot, RED);
      line(sheet, x, y, spread, foot, WHITE);
    }
    ends.forEach(([carX, carY], car) => {
      drawArt(sheet, GONDOLA, carX - 2, carY - 1, { ink: lightAt(car) });
    });
    disc(sheet, x, y, 2, YELLOW);
    for (let step = -radius + 4; step <= radius - 4; step++)
      fill(sheet, x + step, foot - 1, x + step, foot, step % 3 ? RED : YELLOW);
  });
}

/** A round striped tent with its flap open, `half` pixels to each side of its pole. */
export function bigTop(half: number, colour: number): Art {
  const [, bright, dark] = tonesOf(colour);
  const eaves = 4 + Math.round(half * 0.62);
  const foot = eaves + 3 + Math.round(half * 0.42);
  const stripes = half > 15 ? 4.5 : 2.5;
  const isWhite = (aside: number, reach: number): boolean =>
    Math.round((aside / (reach + 0.5)) * stripes) % 2 !== 0;
  return artFrom([2 * half + 3, foot + 1], (sheet) => {
    const x = half + 1;
    function band(y: number, reach: number, lit: number, white: number): void {
      span(sheet, x - reach - 1, x + reach + 1, y, BLACK);
      for (let aside = -reach; aside <= reach; aside++)
        pset(sheet, x + aside, y, isWhite(aside, reach) ? white : lit);
    }
    for (let y = 4; y <= eaves; y++)
      band(y, Math.round(half * ((y - 3) / (eaves - 3)) ** 1.45), bright, WHITE);
    for (let y = eaves + 1; y <= foot; y++) band(y, half - 2, dark, GREY);
    for (let aside = -half; aside <= half; aside++) {
      pset(sheet, x + aside, eaves + 1, YELLOW);
      pset(sheet, x + aside, eaves + 2, aside % 3 ? BLACK : YELLOW);
    }
    for (let y = eaves + 4; y <= foot; y++) {
      const open = (y - eaves - 3) >> 1;
      span(sheet, x - open - 1, x + open + 1, y, BLACK);
      span(sheet, x - open, x + open, y, YELLOW);
    }
    drawArt(sheet, PENNANT, x, 0);
  });
}

const FLAG: Art = ['###', '###', '.#.'];
const LANTERN: Art = ['.#.', '#f#', '###', '.#.'];

/** Two poles, and bunting or lanterns slung between them. */
export function festoon(width: number, hasFlags: boolean): Art {
  const [height, sag] = [13, 4];
  const cordAt = (x: number): number => 1 + Math.round((4 * sag * x * (width - x)) / width ** 2);
  return artFrom([width, height], (sheet) => {
    for (let x = 0; x < width; x++) pset(sheet, x, cordAt(x), DARK_GREY);
    for (let x = 3, count = 0; x < width - 4; x += hasFlags ? 4 : 6, count++)
      drawArt(sheet, hasFlags ? FLAG : LANTERN, x, cordAt(x + 1) + 1, { ink: lightAt(count) });
    for (const x of [0, width - 1]) {
      line(sheet, x, 1, x, height, BROWN);
      pset(sheet, x, 0, YELLOW);
    }
  });
}
