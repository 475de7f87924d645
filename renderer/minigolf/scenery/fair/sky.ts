import { PLAYGROUND } from '../../../../holes/shape.ts';
import { between, pick, type Random } from '../../../core/random.ts';
import type { Art } from '../../../tandy/art.ts';
import { type Framebuffer, pset, WIDTH } from '../../../tandy/framebuffer.ts';
import { line } from '../../../tandy/line.ts';
import {
  BLACK,
  GREY,
  LIGHT_BLUE,
  LIGHT_RED,
  MAGENTA,
  PINK,
  RED,
  WHITE,
  YELLOW,
} from '../../../tandy/palette.ts';
import { along } from '../../angles.ts';
import { speckle } from '../../pictures/materials.ts';
import { drawSkyBands } from '../skyline.ts';

/** From overhead down to the horizon. */
const DUSKS: readonly (readonly number[])[] = [
  [BLACK, MAGENTA, LIGHT_RED, YELLOW],
  [BLACK, BLACK, MAGENTA, PINK],
  [BLACK, RED, LIGHT_RED, YELLOW],
  [BLACK, MAGENTA, LIGHT_RED],
  [BLACK, BLACK, LIGHT_BLUE, PINK],
];

const STARS = 46;

export const MOON: Art = [
  '...fff...',
  '.fffe....',
  '.ffe.....',
  'fffe.....',
  'fffe.....',
  'ffffe...e',
  '.ffffeee.',
  '..fffff..',
];

export function drawSky(screen: Framebuffer, horizon: number, random: Random): void {
  drawSkyBands(screen, horizon, pick(random, DUSKS));
  const top = PLAYGROUND[1];
  for (let star = 0; star < STARS; star++) {
    const [x, y] = [between(random, 0, WIDTH - 1), between(random, top, (2 * top + horizon) / 3)];
    pset(screen, x, y, star % 3 ? GREY : WHITE);
  }
}

/** A wood, black against the last of the light. */
export function drawTreeline(screen: Framebuffer, horizon: number): void {
  for (let x = 0; x < WIDTH; x++) {
    const crown = Math.min(x % 7, 6 - (x % 7), 2);
    line(
      screen,
      x,
      horizon - crown - (speckle(Math.floor(x / 7), horizon) >> 2),
      x,
      horizon,
      BLACK,
    );
  }
}

export function drawFirework(
  screen: Framebuffer,
  x: number,
  y: number,
  radius: number,
  colour: number,
): void {
  for (let angle = 0; angle < 360; angle += 30) {
    const reach = angle % 60 ? radius - 2 : radius;
    line(screen, ...along([x, y], angle, reach >> 1), ...along([x, y], angle, reach - 2), colour);
    pset(screen, ...along([x, y], angle, reach), WHITE);
  }
  pset(screen, x, y, WHITE);
}
