import { strokesOff } from '../../core/head-start.ts';
import { type PlayerLine, type Scorecard, sum } from '../../core/scorecard.ts';

/** A player's place, from 1. Those who tie share one, and the next are left out: 1, 1, 3. */
export type Placing = { readonly player: PlayerLine; readonly place: number };

/** How it stood after the first so many holes, best first. More holes played come before a lower score. */
export function standings(card: Scorecard, holeCount: number = card.holes.length): Placing[] {
  const results = card.players.map((player) => {
    const overPar = card.holes.slice(0, holeCount).flatMap(({ par }, hole) => {
      const score = player.scores[hole];
      return score == null ? [] : score - par;
    });
    const played = overPar.length;
    return { player, played, net: sum(overPar) - strokesOff(player.headStart, played) };
  });
  const placings = results.map(({ player, played, net }) => {
    const ahead = results.filter((other) => (played - other.played || other.net - net) < 0);
    return { player, place: ahead.length + 1 };
  });
  return placings.sort((a, b) => a.place - b.place);
}
