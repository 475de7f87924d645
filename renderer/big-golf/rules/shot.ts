import * as v from 'valibot';
import type { Random } from '../../core/random.ts';
import { wholeNumberSchema } from '../../core/round.ts';
import { BAG, CLUBS, type ClubId } from './clubs.ts';
import { dropFor, toCentimetre } from './drop.ts';
import { fly, type Knot, type Launch, launchOf } from './flight.ts';
import type { Spot } from './geometry.ts';
import { pinOf } from './layout.ts';
import { type Lie, stanceOf } from './lie.ts';
import { BUNKER, groundAt, isPlayable, WATER } from './plan.ts';
import { FULL_POWER, LEAST_POWER } from './power-bar.ts';
import { FROM_SAND, lengthWith } from './reach.ts';

/** The three steps. */
export const ShotSchema = v.object({
  club: v.picklist(BAG),
  heading: wholeNumberSchema(0, 359),
  power: wholeNumberSchema(LEAST_POWER, FULL_POWER),
});
export type Shot = v.InferOutput<typeof ShotSchema>;

const PENALTY = 2;
/** Degrees either way by which an iron out of sand may stray. */
const SAND_SPREAD = 20;

/** Each rule that the player is told of when it applies. */
export const NOTICES = {
  driver: 'The driver is for the tee. This is your 3-wood.',
  putter: 'A putter cannot strike from sand. It costs a stroke.',
  wood: 'From sand, a wood goes anything from 50 to 200 m.',
  iron: 'From sand, an iron goes 60 % as far, and strays.',
  wedge: 'From sand, a wedge goes 75 to 100 % as far.',
  tree: 'The tree slows the ball.',
  bunker: 'Stopped dead in a bunker.',
  water: 'In the water: two extra strokes and a drop.',
  bounds: 'Out of bounds: two extra strokes and a drop.',
} as const;
export type Notice = keyof typeof NOTICES;

export const clubUsed = ({ isOnTee }: Lie, club: ClubId): ClubId =>
  club === '1W' && !isOnTee ? '3W' : club;

/** The special rule for this club on this lie, if there is one. */
export function clubNotice(lie: Lie, club: ClubId): Notice | undefined {
  if (clubUsed(lie, club) !== club) return 'driver';
  return stanceOf(lie) === 'sand' ? CLUBS[club].kind : undefined;
}

export type ShotResult = {
  readonly knots: readonly Knot[];
  /** Where the next shot is played from: after a drop, not where the knots end. */
  readonly end: Spot;
  readonly strokes: number;
  readonly isHoled: boolean;
  /** What the ball met. */
  readonly notice: Notice | undefined;
};

function launchFromSand({ wind }: Lie, { club, heading, power }: Shot, random: Random): Launch {
  const { kind } = CLUBS[club];
  const [least, most] = FROM_SAND[kind];
  const drawn = least + random() * (most - least);
  if (kind === 'wood')
    return {
      ...launchOf(CLUBS[club], heading, FULL_POWER, { ...wind, strength: 0 }),
      scale: drawn / lengthWith(club, FULL_POWER),
    };
  const stray = kind === 'iron' ? (2 * random() - 1) * SAND_SPREAD : 0;
  return { ...launchOf(CLUBS[club], heading + stray, power, wind), scale: drawn };
}

export function playShot(lie: Lie, chosen: Shot, random: Random): ShotResult {
  const { hole, from, wind } = lie;
  const shot = { ...chosen, club: clubUsed(lie, chosen.club) };
  const isInSand = stanceOf(lie) === 'sand';
  if (isInSand && shot.club === 'PT')
    return { knots: [], end: from, strokes: 1, isHoled: false, notice: 'putter' };

  const launch = isInSand
    ? launchFromSand(lie, shot, random)
    : launchOf(CLUBS[shot.club], shot.heading, shot.power, wind);
  const course = { groundAt: (spot: Spot) => groundAt(hole, toCentimetre(spot)), pin: pinOf(hole) };
  const { knots, end, isHoled, hitTree } = fly(course, from, launch);
  const ground = course.groundAt(end);
  if (!isPlayable(ground)) {
    return {
      knots,
      end: dropFor(hole, end, from, shot.heading),
      strokes: 1 + PENALTY,
      isHoled,
      notice: ground === WATER ? 'water' : 'bounds',
    };
  }
  return {
    knots,
    end: toCentimetre(end),
    strokes: 1,
    isHoled,
    notice: ground === BUNKER ? 'bunker' : hitTree ? 'tree' : undefined,
  };
}
