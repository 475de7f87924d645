import type { Look } from '../../renderer/core/player.ts';
import type { GameName } from '../../renderer/core/round.ts';
import { scorecardOf } from '../../renderer/core/scorecard.ts';
import type { StoredRound } from './stored-round.ts';

/** What may be true of a player in a round, as bits. */
const FLAG = { won: 1, rival: 2, help: 4, undo: 8, caddie: 16 } as const;

/** One player's line of a summary. */
export type PlayerSummary = Look & {
  /** Null for a player who was never in the roster. */
  readonly id: string | null;
  readonly name: string;
  readonly played: number;
  readonly total: number;
  readonly toPar: number;
  readonly aces: number;
  readonly flags: number;
};

/** All that the history's lists need of a finished round. */
export type RoundSummary = {
  readonly id: string;
  readonly game: GameName;
  readonly source: string;
  readonly course: string;
  readonly startedAt: string;
  readonly firstHole: number;
  readonly holes: number;
  readonly players: readonly PlayerSummary[];
};

export const has = ({ flags }: PlayerSummary, flag: keyof typeof FLAG): boolean =>
  (flags & FLAG[flag]) !== 0;

export function summaryOf(round: StoredRound): RoundSummary {
  const card = scorecardOf(round);
  const players = card.players.map((line, index): PlayerSummary => {
    const { name, badge, colour, played, total, toPar } = line;
    const seat = round.players[index];
    let flags = line.marks.reduce((all, mark) => all | FLAG[mark], 0);
    if (seat?.rival) flags |= FLAG.rival;
    if (card.leaders.includes(line)) flags |= FLAG.won;
    const aces = line.scores.filter((score) => score === 1).length;
    return { id: seat?.id ?? null, name, badge, colour, played, total, toPar, aces, flags };
  });
  return {
    id: round.id,
    game: round.game,
    source: round.source ?? `named:${card.course}`,
    course: card.course,
    startedAt: round.startedAt,
    firstHole: round.firstHole,
    holes: card.holes.length,
    players,
  };
}
