import type { PlayerStats } from '../../renderer/core/history.ts';
import type { GameName } from '../../renderer/core/round.ts';
import { sum } from '../../renderer/core/scorecard.ts';
import { type Digest, has, type Part } from './digest.ts';
import { playerResult } from './outing.ts';

const RECENT_ROUNDS = 30;

type Played = { readonly digest: Digest; readonly part: Part };

/** A longer round beats a shorter. In a tie the older stands, which is the second. */
const better = (a: Played | undefined, b: Played): Played =>
  a && (a.part.played - b.part.played || b.part.toPar - a.part.toPar) > 0 ? a : b;

export function playerStats(
  newestFirst: readonly Digest[],
  playerId: string,
  game: GameName,
): PlayerStats {
  const rounds: Played[] = [];
  for (const digest of newestFirst) {
    const part = digest.game === game && digest.parts.find(({ id }) => id === playerId);
    if (part && part.played > 0) rounds.push({ digest, part });
  }
  const withoutUndo = rounds.filter(({ part }) => !has(part, 'undo'));
  const best = withoutUndo.reduce<Played | undefined>(better, undefined);
  const holes = sum(rounds.map(({ part }) => part.played));
  return {
    rounds: rounds.length,
    holesInOne: sum(withoutUndo.map(({ part }) => part.aces)),
    best: best ? playerResult(best.digest, best.part) : null,
    average: holes > 0 ? sum(rounds.map(({ part }) => part.total)) / holes : null,
    recent: rounds
      .slice(0, RECENT_ROUNDS)
      .map(({ digest, part }) => playerResult(digest, part))
      .reverse(),
  };
}
