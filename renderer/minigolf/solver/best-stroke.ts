import type { Point } from '../../../holes/shape.ts';
import type { Crowd } from '../ball/knocks.ts';
import { COLUMNS } from '../cells.ts';
import { PER_PIXEL, type Routes, routesToCup, wayToCup } from '../routes.ts';
import type { Stroke } from '../stroke.ts';
import type { Terrain } from '../terrain.ts';
import type { Landing } from '../trace.ts';
import { Fan } from './fan.ts';
import { type Miss, STEADY_HAND, slipped } from './hand.ts';

const MOST_BOUNCES = 2;
/** The walk that is as bad as a penalty stroke. */
const PENALTY_WALK = 100 * PER_PIXEL;
/** The walk that stands for a place with no way to the cup. */
const STRANDED_WALK = 2000 * PER_PIXEL;

/** The walking distance that a landing leaves. */
export const walkLeft = ({ distance }: Routes, { x, y, outcome, penalty }: Landing): number =>
  outcome === 'holed'
    ? 0
    : Math.min(distance[y * COLUMNS + x] ?? 0, STRANDED_WALK) + penalty * PENALTY_WALK;

/**
 * Of the strokes with two bounces at most, the one that leaves a steady hand the least to do.
 * `fuss` is the price of a bounce, or of four digits, in pixels of walking.
 */
export function bestStroke(terrain: Terrain, from: Point, crowd?: Crowd, fuss = 0): Stroke {
  const fan = new Fan(terrain, from, crowd);
  const routes = routesToCup(terrain);
  // Starting with the likeliest line lets most of the others be given up after a miss or two.
  const likeliest = wayToCup(terrain, from, 1);
  let best: Stroke = { angle: likeliest, power: 1, tick: 0 };
  let least = Number.POSITIVE_INFINITY;

  function expectedWalk(angle: number, power: number, moment: number): number {
    let walk = fuss * PER_PIXEL * (fan.at(angle, power, moment).bounces + power / 4);
    for (let index = 0; index < STEADY_HAND.length && walk < least; index++) {
      const { degrees, digits, chance } = STEADY_HAND[index] as Miss;
      walk +=
        chance *
        walkLeft(routes, fan.at((angle + degrees + 360) % 360, slipped(power, digits), moment));
    }
    return walk;
  }

  for (let turn = 0; turn < 360 && least > 0; turn++) {
    const angle = (likeliest + turn) % 360;
    for (let moment = 0; moment < fan.ticks.length; moment++) {
      for (
        let power = 1;
        power <= 9 && fan.at(angle, power, moment).bounces <= MOST_BOUNCES;
        power++
      ) {
        const walk = expectedWalk(angle, power, moment);
        if (walk >= least) continue;
        least = walk;
        best = { angle, power, tick: fan.ticks[moment] ?? 0 };
      }
    }
  }
  return best;
}

const CADDIE_FUSS = 6;

/** The steady player's choice, except that a plain stroke wins over a slightly better clever one. */
export const caddieStroke = (terrain: Terrain, from: Point, crowd?: Crowd): Stroke =>
  bestStroke(terrain, from, crowd, CADDIE_FUSS);
