import { stringify } from 'csv-stringify/sync';
import type { Scorecard } from '../../renderer/core/scorecard.ts';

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
