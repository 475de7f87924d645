import type { PlayerLine, Scorecard } from '../../core/scorecard.ts';
import { sharesScore } from '../../core/ways-to-play.ts';
import { standings } from '../cards/standings.ts';

/** One player's step of the podium. */
export type Step = {
  readonly player: PlayerLine;
  /** None for a team's member, or for somebody who missed a hole that the winner played. */
  readonly place: number | undefined;
  /** From 0 for the lowest to 1 for the highest. */
  readonly height: number;
  /** The tick of the drum roll at which they step up. */
  readonly calledAt: number;
};

const CALLING_TICKS = 130;
const LONGEST_GAP = 45;
const LAST_ROLL_TICKS = 80;

/**
 * Best first. They are called from the last place up, and the first two places together, since the
 * second would give away the first.
 */
export function stepsOf(card: Scorecard): Step[] {
  const isTeam = sharesScore(card.mode);
  const placings = standings(card).map((it) => (isTeam ? { ...it, place: 1 } : it));
  const places = [...new Set(placings.map(({ place }) => place))];
  const earlyCalls = Math.max(0, places.length - 2);
  const gap = Math.min(LONGEST_GAP, Math.floor(CALLING_TICKS / earlyCalls));
  return placings.map(({ player, place }) => {
    const below = places.length - 1 - places.indexOf(place);
    return {
      player,
      place: player.played === card.leaders[0]?.played ? place : undefined,
      height: 1 - places.indexOf(place) / Math.max(places.length - 1, 2.5),
      calledAt: below < earlyCalls ? (below + 1) * gap : earlyCalls * gap + LAST_ROLL_TICKS,
    };
  });
}

/** From left to right: the winner in the middle, the second on the left, the third on the right. */
export const asTheyStand = (steps: readonly Step[]): Step[] => [
  ...steps.filter((_, index) => index % 2 === 1).reverse(),
  ...steps.filter((_, index) => index % 2 === 0),
];
