import { type Box, PLAYGROUND } from '../../../../holes/shape.ts';
import { between, pick, type Random } from '../../../core/random.ts';
import { type Framebuffer, pset, WIDTH } from '../../../tandy/framebuffer.ts';
import { BROWN, CYAN, LIGHT_BLUE, LIGHT_CYAN, WHITE, YELLOW } from '../../../tandy/palette.ts';
import { speckle } from '../../pictures/materials.ts';
import type { Lot } from '../lot.ts';
import { horizonOf } from '../skyline.ts';

const BOTTOM = PLAYGROUND[3];

/** Higher than on land, to leave room for both sea and sand. */
export const seaHorizonOf = (lot: Lot): number =>
  horizonOf(lot, { highest: 24, lowest: 40, foreground: 16 });

export type Coast = {
  readonly horizon: number;
  /** For each column, the first row of sand. */
  readonly shore: readonly number[];
};

/** How far down the picture a bay reaches, beyond the rest of the shore. */
const BAY_DEPTHS = [0, 30, 60, 100, 150];

/** A wavy shore, with a bay that may be anything from a dent to half the picture. */
function anyCoast(horizon: number, random: Random): Coast {
  const tide = horizon + between(random, 16, 30);
  const [depth, reach] = [pick(random, BAY_DEPTHS), between(random, 110, 190)];
  const middle = pick(random, [0, WIDTH, between(random, 0, WIDTH)]);
  const phase = between(random, 0, 99);
  const shore = Array.from({ length: WIDTH }, (_, x) => {
    const bay = (1 + Math.cos(Math.PI * Math.min(Math.abs(x - middle) / reach, 1))) / 2;
    return Math.round(tide + depth * bay + 2.5 * Math.sin((x + phase) / 11) + Math.sin(x / 4));
  });
  return { horizon, shore };
}

const COASTS_TRIED = 4;
const SURVEY_STEP = 12;

/** Of a few coasts, the one that best shows both sea and sand round this hole. */
export function layCoast(lot: Lot, horizon: number, random: Random): Coast {
  function imbalance({ shore }: Coast): number {
    let balance = 0;
    for (let x = 0; x < WIDTH; x += SURVEY_STEP) {
      // Sea counts for more, since the beach has more to stand on it.
      for (let y = horizon; y < BOTTOM; y += SURVEY_STEP)
        if (lot.isFree([x, y, x + 7, y + 7])) balance += y < (shore[x] ?? 0) ? 3 : -2;
    }
    return Math.abs(balance);
  }
  const coasts = Array.from({ length: COASTS_TRIED }, () => anyCoast(horizon, random));
  const scores = coasts.map(imbalance);
  return coasts[scores.indexOf(Math.min(...scores))] as Coast;
}

const shoreUnder = ({ shore }: Coast, [left, , right]: Box): number[] =>
  shore.slice(Math.max(left, 0), right + 1);

/** Whether a thing in this box would have its foot in open water. */
export const isAfloat = (coast: Coast, box: Box): boolean =>
  box[3] > coast.horizon + 1 && box[3] < Math.min(...shoreUnder(coast, box)) - 5;

export const isAshore = (coast: Coast, box: Box): boolean =>
  box[3] > Math.max(...shoreUnder(coast, box)) + 8;

/** Cyan, so that nobody takes it for more of the blue field. Its waves grow as they come nearer. */
function seaAt(x: number, y: number, fromHorizon: number, toShore: number): number {
  if (toShore <= 1 + (speckle(x >> 1, y) >> 3)) return WHITE;
  if (toShore === 7 && speckle(x >> 3, 7) < 11) return WHITE;
  if (toShore < 5 || (toShore < 10 && (x + y) & 1)) return LIGHT_CYAN;
  if (fromHorizon < 3 || (fromHorizon < 7 && (x + y) & 1)) return LIGHT_BLUE;
  if (fromHorizon < 14) return y & 1 && speckle(x >> 2, y) < 2 ? LIGHT_CYAN : CYAN;
  const [row, along] = [Math.floor(y / 5), x + 5 * Math.floor(y / 5)];
  const isCrest = (along & 7) === 3 || (along & 7) === 4;
  if (speckle(along >> 3, row) > 2 || y % 5 !== (isCrest ? 0 : 1)) return CYAN;
  return isCrest ? WHITE : LIGHT_CYAN;
}

function sandAt(x: number, y: number, fromSea: number): number {
  if (fromSea < 3) return (x + y) & 1 ? BROWN : YELLOW;
  if (fromSea < 6) return x & 1 && (x + 2 * y) % 4 === 1 ? BROWN : YELLOW;
  if (speckle(x, y) > 0) return YELLOW;
  const grain = speckle(y, x);
  return grain < 3 ? BROWN : grain < 11 ? WHITE : YELLOW;
}

export function drawCoast(screen: Framebuffer, { horizon, shore }: Coast): void {
  shore.forEach((edge, x) => {
    for (let y = horizon + 1; y <= BOTTOM; y++)
      pset(screen, x, y, y < edge ? seaAt(x, y, y - horizon, edge - y) : sandAt(x, y, y - edge));
  });
}
