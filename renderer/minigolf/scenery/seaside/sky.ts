import { PLAYGROUND } from '../../../../holes/shape.ts';
import { between, pick, type Random } from '../../../core/random.ts';
import { art, drawArt } from '../../../tandy/art.ts';
import { disc } from '../../../tandy/circle.ts';
import { type Framebuffer, pset, WIDTH } from '../../../tandy/framebuffer.ts';
import {
  DARK_GREY,
  GREEN,
  GREY,
  LIGHT_BLUE,
  LIGHT_CYAN,
  LIGHT_GREEN,
  LIGHT_RED,
  PINK,
  WHITE,
  YELLOW,
} from '../../../tandy/palette.ts';
import { speckle } from '../../pictures/materials.ts';
import { drawSkyBands } from '../skyline.ts';

const TOP = PLAYGROUND[1];

type Weather = {
  readonly bands: readonly number[];
  /** The sun is going down into the sea. */
  readonly isEvening?: boolean;
};

const FINE: Weather = { bands: [LIGHT_CYAN] };
const WEATHERS: readonly Weather[] = [
  FINE,
  FINE,
  { bands: [LIGHT_BLUE, LIGHT_CYAN] },
  { bands: [PINK, LIGHT_RED], isEvening: true },
];

const FAR_GULL = art('##...##. ..#.#..# ...#....');

function drawCloud(screen: Framebuffer, x: number, y: number, puffs: number): void {
  for (let puff = 0; puff < puffs; puff++) {
    const radius = puff === 0 || puff === puffs - 1 ? 5 : 5 + 3 * (puff & 1);
    disc(screen, x + 8 * puff, y - (radius >> 1), radius, WHITE, 0.55);
  }
}

/** Grass on chalk cliffs, running out to sea from one side of the picture. */
function drawHeadland(screen: Framebuffer, horizon: number, random: Random): void {
  const [length, isOnLeft] = [between(random, 40, 110), random() < 0.5];
  const height = Math.min(horizon - TOP - 3, 11);
  for (let out = 0; out < length; out++) {
    const rise = Math.round(Math.min(height - out / 16 + Math.sin(out / 7), 2 * (length - out)));
    for (let up = 0; up <= rise; up++) {
      const chalk = speckle(out, up >> 2) < 5 ? GREY : WHITE;
      const colour = [GREEN, LIGHT_GREEN, GREEN][rise - up] ?? chalk;
      pset(screen, isOnLeft ? out : WIDTH - 1 - out, horizon - up, colour);
    }
  }
}

/** Paint the sea afterwards: it hides half of a setting sun. */
export function drawSky(screen: Framebuffer, horizon: number, random: Random): void {
  const { bands, isEvening } = pick(random, WEATHERS);
  drawSkyBands(screen, horizon, bands);
  const sunX = between(random, 20, WIDTH - 20);
  const [sunY, radius] = isEvening ? [horizon, 12] : [TOP + 6, 6];
  disc(screen, sunX, sunY, radius + 1, WHITE);
  disc(screen, sunX, sunY, radius, YELLOW);
  const aloft = (): number => between(random, TOP + 2, Math.max(TOP + 2, horizon - 9));
  for (let x = between(random, -20, 40); x < WIDTH; x += between(random, 55, 110)) {
    if (Math.abs(x + 12 - sunX) > 30) drawCloud(screen, x, aloft() + 4, between(random, 3, 5));
    drawArt(screen, FAR_GULL, x + between(random, 30, 45), aloft(), { ink: DARK_GREY });
  }
  if (random() < 0.6) drawHeadland(screen, horizon, random);
}
