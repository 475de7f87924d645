import * as v from 'valibot';
import type { Random } from '../../core/random.ts';
import { wholeNumberSchema } from '../../core/round.ts';
import { BAG, CLUBS, type Club, type ClubId } from './clubs.ts';
import { dropFor, toCentimetre } from './drop.ts';
import { fly, type Launch, launchOf, type Waypoint } from './flight.ts';
import type { Spot } from './geometry.ts';
import { pinOf } from './layout.ts';
import { type Lie, stanceOf } from './lie.ts';
import { BUNKER, groundAt, isPlayable, WATER } from './plan.ts';
import { FULL_POWER, LEAST_POWER } from './power-bar.ts';
import { clubUsed, FROM_SAND, lengthWith } from './reach.ts';

/** A shot is chosen in three stages, each ended by the one button. */
export const STAGES = ['club', 'aim', 'power'] as const;
export type Stage = (typeof STAGES)[number];

export const ShotSchema = v.object({
  club: v.picklist(BAG),
  heading: wholeNumberSchema(0, 359),
  power: wholeNumberSchema(LEAST_POWER, FULL_POWER),
});
export type Shot = v.InferOutput<typeof ShotSchema>;

const PENALTY = 2;
/** Degrees either way by which an iron out of sand may stray. */
const SAND_SPREAD = 20;

/** A rule that the player is told of when it applies. A kind of club is its rule in sand. */
export type ShotNotice = 'driver' | Club['kind'] | 'tree' | 'bunker' | 'water' | 'bounds';

/** The special rule for this club on this lie, if there is one. */
export function clubNotice(lie: Lie, club: ClubId): ShotNotice | undefined {
  if (clubUsed(lie, club) !== club) return 'driver';
  return stanceOf(lie) === 'sand' ? CLUBS[club].kind : undefined;
}

export type ShotResult = {
  readonly waypoints: readonly Waypoint[];
  /** Where the next shot is played from: after a drop, not where the waypoints end. */
  readonly end: Spot;
  readonly strokes: number;
  readonly isHoled: boolean;
  /** The hazard or rule that decided where the ball ended, if one did. */
  readonly notice: ShotNotice | undefined;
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
    return { waypoints: [], end: from, strokes: 1, isHoled: false, notice: 'putter' };

  const launch = isInSand
    ? launchFromSand(lie, shot, random)
    : launchOf(CLUBS[shot.club], shot.heading, shot.power, wind);
  const terrain = {
    groundAt: (spot: Spot) => groundAt(hole, toCentimetre(spot)),
    pin: pinOf(hole),
  };
  const { waypoints, end, isHoled, hitTree } = fly(terrain, from, launch);
  const ground = terrain.groundAt(end);
  if (!isPlayable(ground)) {
    return {
      waypoints,
      end: dropFor(hole, end, from, shot.heading),
      strokes: 1 + PENALTY,
      isHoled,
      notice: ground === WATER ? 'water' : 'bounds',
    };
  }
  return {
    waypoints,
    end: toCentimetre(end),
    strokes: 1,
    isHoled,
    notice: ground === BUNKER ? 'bunker' : hitTree ? 'tree' : undefined,
  };
}
