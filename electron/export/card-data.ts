import { stringify } from 'csv-stringify/sync';
import type { Round, Score } from '../../renderer/core/round.ts';
import {
  type Line,
  lastHoleOf,
  type Scorecard,
  scorecardOf,
} from '../../renderer/core/scorecard.ts';

/** Some spreadsheets trim a cell before they decide whether it is a formula. */
const defuse = (name: string): string => (/^\s*[=+\-@＝＋－＠]/.test(name) ? `'${name}` : name);

type Totals = { scores: readonly Score[]; total: Score; toPar: number | null };

/** With no hole finished there is no total: 0 would read as the best of all. */
const totalsOf = ({ scores, played, total, toPar }: Line): Totals =>
  played > 0 ? { scores, total, toPar } : { scores, total: null, toPar: null };

export const cardCsv = ({ holes, par, players }: Scorecard): string =>
  stringify(
    [
      ['Player', ...holes.map(({ number }) => number), 'Total', 'To par'],
      ['Par', ...holes.map((hole) => hole.par), par, null],
      ...players.map((line) => {
        const { scores, total, toPar } = totalsOf(line);
        return [defuse(line.name), ...scores, total, toPar];
      }),
    ],
    { bom: true, record_delimiter: 'windows' },
  );

export function cardJson(round: Round): string {
  const card = scorecardOf(round);
  const document = {
    format: 'minigolf-1000/scorecard',
    version: 1,
    game: round.game,
    course: round.course.name,
    date: card.startedAt ?? null,
    finished: card.isOver,
    cutShort: card.isCutShort ? { played: card.holesPlayed, of: card.holeCount } : undefined,
    winners: card.isOver ? card.leaders.map(({ name }) => name) : [],
    holes: card.holes,
    par: card.par,
    players: card.players.map((line) => ({
      name: line.name,
      ...totalsOf(line),
      marks: line.marks,
      leftAfter: line.hasLeft ? lastHoleOf(card, line) : undefined,
    })),
    team: card.team ? totalsOf(card.team) : null,
  };
  return `${JSON.stringify(document, null, 2)}\n`;
}
