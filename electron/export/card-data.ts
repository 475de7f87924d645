import { stringify } from 'csv-stringify/sync';
import type { Round } from '../../renderer/core/round.ts';
import { type Line, type Scorecard, scorecardOf } from '../../renderer/core/scorecard.ts';

/** Some spreadsheets trim a cell before they decide whether it is a formula. */
const defuse = (name: string): string => (/^\s*[=+\-@＝＋－＠]/.test(name) ? `'${name}` : name);

export const cardCsv = ({ holes, par, players }: Scorecard): string =>
  stringify(
    [
      ['Player', ...holes.map(({ number }) => number), 'Total', 'To par'],
      ['Par', ...holes.map((hole) => hole.par), par, null],
      ...players.map(({ name, scores, total, toPar }) => [defuse(name), ...scores, total, toPar]),
    ],
    { bom: true, record_delimiter: 'windows' },
  );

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
