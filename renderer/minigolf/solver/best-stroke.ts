import type { Point } from '../../../holes/shape.ts';
import { wrapAngle } from '../angles.ts';
import type { Crowd } from '../ball/knocks.ts';
import { COLUMNS, placeOf } from '../cells.ts';
import { evenTicks, ticksToTry } from '../machinery.ts';
import { PER_PIXEL, routesToCup, wayToCup } from '../routes.ts';
import type { Stroke } from '../stroke.ts';
import type { Terrain } from '../terrain.ts';
import type { Landing } from '../trace.ts';
import type { Budget } from './budget.ts';
import { chartOf, strokeFrom, toGoBefore } from './chart.ts';
import { Fan } from './fan.ts';
import { type Miss, STEADY_HAND, slipped } from './hand.ts';

const MOST_BOUNCES = 2;
/** The walk that is as bad as a penalty stroke. */
const PENALTY_WALK = 100 * PER_PIXEL;
/** The walk that stands for a place with no way to the cup. */
const STRANDED_WALK = 2000 * PER_PIXEL;
/** A steady hand misses by about this much, so lines in between need no look of their own at first. */
const SPACING = 4;
/** The lines beside one get their look if it does no worse than so many times the best, and a step. */
const SLACK = 1.25;
const BESIDE = [-1, 1, -2, 2, -3, 3];
const BENEFIT_OF_DOUBT = 0.1;
const STEP = 3 * PER_PIXEL;

/** What a landing leaves to do, by a table of walks or a chart's `toGo`. */
export const walkLeft = (walks: Int32Array, { x, y, outcome, penalty }: Landing): number =>
  outcome === 'holed'
    ? 0
    : Math.min(walks[y * COLUMNS + x] ?? 0, STRANDED_WALK) + penalty * PENALTY_WALK;

type Options = {
  /** The price of a bounce, or of four digits, in pixels of walking. */
  readonly fuss?: number;
  /** The model of rules 1: it weighs every line, by the walk alone, and so may go round in circles. */
  readonly onlyWalks?: boolean;
  /** Looks at every line only near those that promise well, and so may overlook a narrow one. */
  readonly isHasty?: boolean;
  readonly budget?: Budget;
};

/**
 * The stroke that leaves a steady hand the least to do. Struck as meant, it gains a stroke's worth on
 * the chart, so one such stroke after another ends in the cup. It has two bounces at most, if any has.
 */
export function bestStroke(
  terrain: Terrain,
  from: Point,
  crowd?: Crowd,
  { fuss = 0, onlyWalks = false, isHasty = false, budget }: Options = {},
): Stroke {
  const ticks = (onlyWalks ? evenTicks : ticksToTry)(terrain.hole);
  const chart = onlyWalks ? undefined : chartOf(terrain);
  const charted = chart && strokeFrom(chart, placeOf(from));
  const walks = charted ? chart.toGo : routesToCup(terrain).distance;
  const toGo = walks[placeOf(from)] ?? 0;
  const fan = new Fan(terrain, from, { ticks, crowd, budget });
  const canBeSnatched = !onlyWalks && terrain.map.patches.some(({ surface }) => surface.snatches);
  const unseen = canBeSnatched
    ? new Fan(terrain, from, { ticks, crowd, budget, isUnseen: true })
    : fan;
  // Starting with the likeliest line lets most of the others be given up after a miss or two.
  const likeliest = wayToCup(terrain, from, 1);
  let best = charted ?? { angle: likeliest, power: 1, tick: 0 };
  let least = Number.POSITIVE_INFINITY;

  /** What a stroke must beat to be of any interest. */
  let bar = least;
  let isRough = isHasty;

  const isPromising = (landing: Landing): boolean =>
    (!isHasty || walkLeft(walks, landing) < bar) &&
    (!charted || toGoBefore(chart, landing) <= toGo);

  function expectedWalk(angle: number, power: number, moment: number): number {
    let walk = fuss * PER_PIXEL * (fan.at(angle, power, moment).bounces + power / 4);
    // Wider misses seldom do better than the near ones, so in haste those are judge enough.
    let share = isHasty ? BENEFIT_OF_DOUBT : 1;
    for (let index = 0; index < STEADY_HAND.length && walk < bar; index++) {
      const { degrees, digits, chance } = STEADY_HAND[index] as Miss;
      const missed = fan.at((angle + degrees + 360) % 360, slipped(power, digits), moment);
      walk += chance * walkLeft(walks, missed);
      share += chance;
      if (walk >= bar * share) return Number.POSITIVE_INFINITY;
    }
    return walk;
  }

  /** Gives what its best stroke leaves, if that is under the bar. */
  function weighLine(angle: number, mostBounces: number): number {
    let leastHere = Number.POSITIVE_INFINITY;
    for (let moment = 0, isTimed = true; isTimed && moment < ticks.length && least > 0; moment++) {
      isTimed = false;
      for (let power = 1; power <= 9; power++) {
        const atBest = unseen.at(angle, power, moment);
        isTimed ||= atBest.ticksAlike.length < ticks.length;
        if (atBest.bounces > mostBounces) break;
        if (!isPromising(atBest)) continue;
        isTimed = true;
        if (!isPromising(fan.at(angle, power, moment))) continue;
        const walk = expectedWalk(angle, power, moment);
        if (walk < bar) leastHere = Math.min(leastHere, walk);
        if (walk >= least) continue;
        [least, best] = [walk, { angle, power, tick: ticks[moment] ?? 0 }];
        bar = isRough ? least * SLACK + STEP : least;
      }
    }
    return leastHere;
  }

  const spacing = isHasty ? SPACING : 1;
  const lines: number[] = [];
  for (let turn = 0; turn < 360; turn += spacing) lines.push((likeliest + turn) % 360);
  if (charted) lines.push(charted.angle);
  for (const mostBounces of charted ? [MOST_BOUNCES, Number.POSITIVE_INFINITY] : [MOST_BOUNCES]) {
    const left = lines.map((angle) => weighLine(angle, mostBounces));
    const near = lines.filter((_, line) => isHasty && (left[line] ?? 0) < bar);
    [isRough, bar] = [false, least];
    const beside = near.flatMap((angle) => BESIDE.map((turn) => wrapAngle(angle + turn)));
    for (const angle of new Set(beside)) weighLine(angle, mostBounces);
    if (Number.isFinite(least)) break;
  }
  return best;
}

const CADDIE_FUSS = 6;

/** The steady player's choice, except that a plain stroke wins over a slightly better clever one. */
export const caddieStroke = (terrain: Terrain, from: Point, crowd?: Crowd): Stroke =>
  bestStroke(terrain, from, crowd, { fuss: CADDIE_FUSS });
