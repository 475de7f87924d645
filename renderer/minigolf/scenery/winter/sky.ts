import { PLAYGROUND, type Point, partWay } from '../../../../holes/shape.ts';
import { between, pick, type Random } from '../../../core/random.ts';
import { art, drawArt } from '../../../tandy/art.ts';
import { disc } from '../../../tandy/circle.ts';
import { type Framebuffer, pset, WIDTH } from '../../../tandy/framebuffer.ts';
import { line } from '../../../tandy/line.ts';
import {
  BLACK,
  CYAN,
  DARK_GREY,
  GREEN,
  GREY,
  LIGHT_BLUE,
  LIGHT_CYAN,
  LIGHT_GREEN,
  LIGHT_RED,
  MAGENTA,
  PINK,
  WHITE,
  YELLOW,
} from '../../../tandy/palette.ts';
import { sine, toPixels } from '../../angles.ts';
import { speckle } from '../../pictures/materials.ts';
import { drawSkyBands } from '../skyline.ts';

const TOP = PLAYGROUND[1];

type Weather = {
  /** From overhead down to the horizon. */
  readonly bands: readonly number[];
  /** The mountains' rock in the light and in shade, and their snow in shade. */
  readonly slopes: readonly [lit: number, shaded: number, snow: number];
  /** The colour of the sun, or of the northern lights from top to bottom. */
  readonly sun?: number;
  readonly aurora?: readonly number[];
};

const WEATHERS: readonly Weather[] = [
  { bands: [LIGHT_BLUE, LIGHT_BLUE, LIGHT_CYAN], slopes: [GREY, DARK_GREY, GREY], sun: YELLOW },
  { bands: [CYAN, LIGHT_CYAN], slopes: [LIGHT_BLUE, DARK_GREY, LIGHT_BLUE], sun: WHITE },
  { bands: [LIGHT_BLUE, PINK, YELLOW], slopes: [LIGHT_BLUE, MAGENTA, PINK], sun: YELLOW },
  { bands: [MAGENTA, LIGHT_RED, YELLOW], slopes: [MAGENTA, DARK_GREY, PINK], sun: WHITE },
  { bands: [BLACK], slopes: [CYAN, DARK_GREY, LIGHT_CYAN], aurora: [GREEN, GREEN, LIGHT_GREEN] },
  {
    bands: [BLACK],
    slopes: [LIGHT_BLUE, DARK_GREY, LIGHT_CYAN],
    aurora: [MAGENTA, CYAN, LIGHT_GREEN],
  },
];

const FLAKES = 70;
const CABLE_CAR = art('...0... ...0... .00000. 0#####0 0bb#bb0 0#####0 .00000.');

const wave = (degrees: number, height: number): number => toPixels(sine(degrees) * height);

/** A curtain of light with a bright hem, which thins out upwards. */
function drawAurora(
  screen: Framebuffer,
  hem: number,
  inks: readonly number[],
  phase: number,
): void {
  for (let x = 0; x < WIDTH; x++) {
    const foot = hem + wave(phase + 3 * x, 4) + wave(7 * x, 2);
    const height = 6 + (speckle(x, phase) >> 1);
    for (let up = 0; up < height; up++) {
      const ink = inks.at(-1 - Math.floor((up * inks.length) / height)) ?? GREEN;
      if (up < 3 || (x + up) & 1) pset(screen, x, foot - up, ink);
    }
  }
}

/** Lit from the left, with a crooked ridge and a ragged snow line. */
function drawMountain(
  screen: Framebuffer,
  [peakX, peakY]: Point,
  horizon: number,
  [lit, shaded, shadedSnow]: Weather['slopes'],
): void {
  const snowLine = (horizon - peakY) >> 1;
  for (let down = 0; peakY + down <= horizon; down++) {
    const reach = (side: number): number => ((3 * down) >> 1) + (speckle(side, down >> 1) >> 3);
    const ridge = peakX + Math.abs((down % 10) - 5) - 4 + (down >> 2);
    for (let x = peakX - reach(peakX); x <= peakX + reach(peakY); x++) {
      const isSnow = down < snowLine - 2 + Math.abs(((x + 3 * WIDTH) % 9) - 4);
      const [light, dark] = isSnow ? [WHITE, shadedSnow] : [lit, shaded];
      pset(screen, x, peakY + down, x <= ridge ? light : dark);
    }
  }
}

function drawCableCars(screen: Framebuffer, horizon: number, random: Random): void {
  const [foot, way] = [between(random, 60, WIDTH - 60), pick(random, [-1, 1])];
  const [from, to]: [Point, Point] = [
    [foot, horizon - 8],
    [foot + way * 170, TOP - 4],
  ];
  line(screen, ...from, ...to, BLACK);
  for (const spread of [-2, 2]) line(screen, ...from, foot + spread, horizon, BLACK);
  [LIGHT_RED, YELLOW, LIGHT_RED].forEach((ink, car) => {
    const [x, y] = partWay(from, to, 0.2 + car / 4);
    drawArt(screen, CABLE_CAR, x - 3, y, { ink });
  });
}

/** Mountains at noon, at dusk or under the northern lights. The flakes are stars at night. */
export function drawWinterSky(screen: Framebuffer, horizon: number, random: Random): void {
  const { bands, slopes, sun, aurora } = pick(random, WEATHERS);
  const depth = horizon - TOP;
  drawSkyBands(screen, horizon, bands);
  if (sun) disc(screen, between(random, 20, WIDTH - 20), TOP + (depth >> 2) + 2, 7, sun);
  if (aurora) drawAurora(screen, TOP + Math.round(0.35 * depth), aurora, between(random, 0, 359));
  const peaks: Point[] = [];
  for (let x = between(random, -10, 20); x < WIDTH + 20; x += between(random, 24, 52))
    peaks.push([x, horizon - Math.round(depth * (0.35 + 0.4 * random()))]);
  for (const peak of peaks.sort((a, b) => a[1] - b[1])) drawMountain(screen, peak, horizon, slopes);
  if (sun && random() < 0.7) drawCableCars(screen, horizon, random);
  for (let flake = 0; flake < FLAKES; flake++)
    pset(screen, between(random, 0, WIDTH - 1), between(random, TOP, horizon), WHITE);
}
