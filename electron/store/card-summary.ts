import type { CardSummary } from '../../renderer/core/history.ts';
import type { NameOf } from './current-names.ts';
import { type Digest, has } from './digest.ts';

export function cardSummary(digest: Digest, nameOf: NameOf): CardSummary {
  const { id, game, course, startedAt, parts } = digest;
  const winners = parts.filter((part) => has(part, 'won'));
  return {
    id,
    game,
    course,
    startedAt,
    holes: winners[0]?.played ?? 0,
    winners: winners.map((part) => ({
      name: nameOf(part),
      badge: part.badge,
      colour: part.colour,
    })),
    players: parts.length,
    toPar: winners[0]?.toPar ?? 0,
  };
}
