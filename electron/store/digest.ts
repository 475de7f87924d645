import * as v from 'valibot';
import { BADGES } from '../contract/player.ts';
import { GAMES } from '../contract/round.ts';
import { scorecardOf } from '../contract/scorecard.ts';
import type { StoredRound } from './stored-round.ts';

const PartSchema = v.object({
  id: v.optional(v.string()),
  name: v.string(),
  badge: v.picklist(BADGES),
  colour: v.number(),
  played: v.number(),
  total: v.number(),
  toPar: v.number(),
  aces: v.number(),
  tags: v.array(v.picklist(['won', 'rival', 'help', 'undo', 'caddie'])),
});
/** One player's line of a digest. */
export type Part = v.InferOutput<typeof PartSchema>;

export const DigestSchema = v.object({
  id: v.string(),
  game: v.picklist(GAMES),
  source: v.string(),
  course: v.string(),
  startedAt: v.string(),
  firstHole: v.number(),
  holes: v.number(),
  parts: v.array(PartSchema),
});
/** All that the history's lists need of a finished round. */
export type Digest = v.InferOutput<typeof DigestSchema>;

export function digestOf(round: StoredRound): Digest {
  const card = scorecardOf(round);
  const parts = card.players.map((line, index): Part => {
    const { name, badge, colour, played, total, toPar } = line;
    const seat = round.players[index];
    const tags: Part['tags'] = [...line.marks];
    if (seat?.rival) tags.push('rival');
    if (card.leaders.includes(line)) tags.push('won');
    const aces = line.scores.filter((score) => score === 1).length;
    return { id: seat?.id, name, badge, colour, played, total, toPar, aces, tags };
  });
  return {
    id: round.id,
    game: round.game,
    source: round.source ?? `named:${card.course}`,
    course: card.course,
    startedAt: round.startedAt,
    firstHole: round.firstHole,
    holes: card.holes.length,
    parts,
  };
}
