import { CLOCK_CYCLE } from '../../../holes/hole.ts';
import { between, type Random } from '../../core/random.ts';
import { wrapAngle } from '../angles.ts';
import type { Stroke } from '../stroke.ts';

export type Miss = { readonly degrees: number; readonly digits: number; readonly chance: number };

/** How a player misses: every way, with its chance, the likeliest first. */
export type Hand = readonly Miss[];

/** e^-x by squaring. Math.exp may differ between engines, and a par may not. */
function decay(x: number): number {
  let value = 1 - x / 2 ** 20;
  for (let squarings = 0; squarings < 20; squarings++) value *= value;
  return value;
}

/** The aim is off by a normal error of `deviation` degrees, and the digit by one with `slip`. */
export function createHand(deviation: number, slip: number): Hand {
  const reach = Math.ceil(3 * deviation);
  const errors = Array.from({ length: 2 * reach + 1 }, (_, index) => index - reach);
  const weightOf = (degrees: number): number =>
    decay((degrees * degrees) / (2 * deviation * deviation));
  const total = errors.reduce((sum, degrees) => sum + weightOf(degrees), 0);
  return errors
    .flatMap((degrees) =>
      [-1, 0, 1].map((digits) => ({
        degrees,
        digits,
        chance: (weightOf(degrees) / total) * (digits === 0 ? 1 - slip : slip / 2),
      })),
    )
    .filter(({ chance }) => chance > 0)
    .sort((a, b) => b.chance - a.chance);
}

export const STEADY_HAND = createHand(3, 0.2);

/** There is no 0 or 10, so a slip from either end goes the other way. */
export const slipped = (power: number, digits: number): number =>
  power + digits < 1 || power + digits > 9 ? power - digits : power + digits;

/** The stroke that comes out when this hand tries for the one intended. */
export function attempt(hand: Hand, intended: Stroke, random: Random): Stroke {
  let left = random();
  for (const { degrees, digits, chance } of hand) {
    left -= chance;
    if (left < 0)
      return {
        ...intended,
        angle: wrapAngle(intended.angle + degrees),
        power: slipped(intended.power, digits),
      };
  }
  return intended;
}

export const anyStroke = (random: Random): Stroke => ({
  angle: between(random, 0, 359),
  power: between(random, 1, 9),
  tick: between(random, 0, CLOCK_CYCLE - 1),
});
