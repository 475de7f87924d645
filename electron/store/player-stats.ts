import type { PlayerStats } from '../contract/history.ts';
import type { GameName } from '../contract/round.ts';
import { sum } from '../contract/scorecard.ts';
import type { Digest } from './digest.ts';
import { outingOf } from './outing.ts';

const RECENT_ROUNDS = 30;

export function playerStats(
  newestFirst: readonly Digest[],
  playerId: string,
  game: GameName,
): PlayerStats {
  const rounds = newestFirst
    .flatMap((digest) => {
      const part = digest.game === game && digest.parts.find(({ id }) => id === playerId);
      return part && part.played > 0 ? [{ part, outing: outingOf(digest, part) }] : [];
    })
    .reverse();
  const outings = rounds.map(({ outing }) => outing);
  const withoutUndo = rounds.filter(({ part }) => !part.tags.includes('undo'));
  const ranked = withoutUndo
    .map(({ outing }) => outing)
    .sort((a, b) => b.holes - a.holes || a.toPar - b.toPar);
  const holes = sum(outings.map((outing) => outing.holes));
  return {
    rounds: rounds.length,
    holesInOne: sum(withoutUndo.map(({ part }) => part.aces)),
    best: ranked[0] ?? null,
    average: holes > 0 ? sum(outings.map(({ total }) => total)) / holes : null,
    recent: outings.slice(-RECENT_ROUNDS),
  };
}
