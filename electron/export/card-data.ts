import { stringify } from 'csv-stringify/sync';
import type { Round, Score } from '../../renderer/core/round.ts';
import {
  type Line,
  lastHoleOf,
  type PlayerLine,
  type Scorecard,
  scorecardOf,
} from '../../renderer/core/scorecard.ts';

/** Some spreadsheets trim a cell before they decide whether it is a formula. */
const defuse = (name: string): string => (/^\s*[=+\-@＝＋－＠]/.test(name) ? `'${name}` : name);

type Totals = { scores: readonly Score[]; total: Score; toPar: number | null };

/** With no hole finished there is no total: 0 would read as the best of all. */
const totalsOf = ({ scores, played, total, toPar }: Line): Totals =>
  played > 0 ? { scores, total, toPar } : { scores, total: null, toPar: null };

const netOf = ({ played, net }: Line): number | null => (played > 0 ? net : null);

export function cardCsv({ holes, par, players, hasHeadStarts }: Scorecard): string {
  const more = (...cells: unknown[]): unknown[] => (hasHeadStarts ? cells : []);
  return stringify(
    [
      [
        'Player',
        ...holes.map(({ number }) => number),
        'Total',
        'To par',
        ...more('Head start', 'Net'),
      ],
      ['Par', ...holes.map((hole) => hole.par), par, null, ...more(null, null)],
      ...players.map((line) => {
        const { scores, total, toPar } = totalsOf(line);
        const strokesOff = line.played > 0 ? line.strokesOff : null;
        return [defuse(line.name), ...scores, total, toPar, ...more(strokesOff, netOf(line))];
      }),
    ],
    { bom: true, record_delimiter: 'windows' },
  );
}

const headStartOf = (line: PlayerLine): object => ({
  headStart: { perHole: line.headStart / 10, strokes: line.strokesOff },
  net: netOf(line),
});

export function cardJson(round: Round): string {
  const card = scorecardOf(round);
  const document = {
    format: 'minigolf-1000/scorecard',
    version: 1,
    game: round.game,
    mode: round.mode,
    houseRules: card.year?.toString(),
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
      ...(card.hasHeadStarts && headStartOf(line)),
      marks: line.marks,
      knockedIn:
        line.knockedIn.length > 0
          ? line.knockedIn.map((hole) => card.holes[hole]?.number)
          : undefined,
      leftAfter: line.hasLeft ? lastHoleOf(card, line) : undefined,
    })),
    team: card.team ? totalsOf(card.team) : null,
  };
  return `${JSON.stringify(document, null, 2)}\n`;
}
