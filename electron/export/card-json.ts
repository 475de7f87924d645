import type { Round } from '../../renderer/core/round.ts';
import { type Line, scorecardOf } from '../../renderer/core/scorecard.ts';

const totalsOf = ({ scores, total, toPar }: Line): Omit<Line, 'name' | 'played'> => ({
  scores,
  total,
  toPar,
});

export function cardJson(round: Round): string {
  const card = scorecardOf(round);
  const document = {
    format: 'minigolf-1000/scorecard',
    version: 1,
    game: round.game,
    course: card.course,
    date: card.startedAt ?? null,
    finished: card.isOver,
    winners: card.isOver ? card.leaders.map(({ name }) => name) : [],
    holes: card.holes,
    par: card.par,
    players: card.players.map((line) => ({
      name: line.name,
      ...totalsOf(line),
      marks: line.marks,
    })),
    team: card.team ? totalsOf(card.team) : null,
  };
  return `${JSON.stringify(document, null, 2)}\n`;
}
