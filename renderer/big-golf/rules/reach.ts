import { BAG, CLUBS, type ClubId } from './clubs.ts';
import { fly, launchOf } from './flight.ts';
import { metresBetween } from './geometry.ts';
import { CALM, type Lie, metresToPin, stanceOf } from './lie.ts';
import { FAIRWAY } from './plan.ts';
import { FULL_POWER, LEAST_POWER } from './power-bar.ts';

export const ALL_POWERS = Array.from(
  { length: FULL_POWER - LEAST_POWER + 1 },
  (_, index) => LEAST_POWER + index,
);

/** What a shot out of sand keeps of its length: the least and the most. A wood's is in metres. */
export const FROM_SAND = {
  wedge: [0.75, 1],
  iron: [0.6, 0.6],
  wood: [50, 200],
  putter: [0, 0],
} as const;

const lengths = new Map<string, number>();

/** Over open fairway, with no wind. */
export function lengthWith(club: ClubId, power: number): number {
  const key = `${club} ${power}`;
  const metres =
    lengths.get(key) ??
    metresBetween(
      [0, 0],
      fly({ groundAt: () => FAIRWAY }, [0, 0], launchOf(CLUBS[club], 0, power, CALM)).end,
    );
  lengths.set(key, metres);
  return metres;
}

/** The driver is for the tee only: elsewhere it plays as the 3-wood. */
export const clubUsed = ({ isOnTee }: Lie, club: ClubId): ClubId =>
  club === '1W' && !isOnTee ? '3W' : club;

/** The metres to expect from this lie in still air. Allowing for wind is the player's job. */
export function reachFrom(lie: Lie, chosen: ClubId, power: number = FULL_POWER): number {
  const club = clubUsed(lie, chosen);
  if (stanceOf(lie) !== 'sand') return lengthWith(club, power);
  const [least, most] = FROM_SAND[CLUBS[club].kind];
  return ((least + most) / 2) * (CLUBS[club].kind === 'wood' ? 1 : lengthWith(club, power));
}

/** The shortest club that suits the stance and reaches the pin, or else the longest that suits it. */
export function fittingClub(lie: Lie): ClubId {
  const stance = stanceOf(lie);
  if (stance === 'putting') return 'PT';
  const longest = lie.isOnTee ? '1W' : ({ normal: '3W', rough: '3I', sand: 'PW' } as const)[stance];
  return (
    BAG.slice(BAG.indexOf(longest), -1).findLast(
      (club) => reachFrom(lie, club) >= metresToPin(lie),
    ) ?? longest
  );
}

/** A putt that is short never drops, so it is hit to run this far past. */
const PUTT_OVERRUN = 0.4;

export function fittingPower(lie: Lie, club: ClubId): number {
  const wanted = metresToPin(lie) + (club === 'PT' ? PUTT_OVERRUN : 0);
  const miss = (power: number): number => Math.abs(reachFrom(lie, club, power) - wanted);
  return ALL_POWERS.reduce((best, power) => (miss(power) < miss(best) ? power : best));
}
