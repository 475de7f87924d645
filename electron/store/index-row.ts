import * as v from 'valibot';
import { BADGES, type Badge } from '../../renderer/core/player.ts';
import { GAMES, type GameName } from '../../renderer/core/round.ts';
import type { PlayerSummary, RoundSummary } from './round-summary.ts';

// Reading the index is nearly all of the time that a long history takes to open. So a summary is
// stored without its field names, and checked in place: a schema would copy every cell.

type Cells = [string | null, string, Badge, number, number, number, number, number, number];
type Row = [string, GameName, string, string, string, number, number, Cells[]];

type Check = (cell: unknown) => boolean;

const isText: Check = (cell) => typeof cell === 'string';
const isNumber: Check = (cell) => typeof cell === 'number';
const oneOf =
  (options: readonly unknown[]): Check =>
  (cell) =>
    options.includes(cell);
const tupleOf =
  (...checks: Check[]): Check =>
  (cells) =>
    Array.isArray(cells) && checks.every((check, index) => check(cells[index]));

const areCells = tupleOf(
  (id) => id === null || isText(id),
  isText,
  oneOf(BADGES),
  ...Array<Check>(6).fill(isNumber),
);

export const RowSchema = v.custom<Row>(
  tupleOf(
    isText,
    oneOf(GAMES),
    isText,
    isText,
    isText,
    isNumber,
    isNumber,
    (players) => Array.isArray(players) && players.every(areCells),
  ),
);

function toCells({
  id,
  name,
  badge,
  colour,
  played,
  total,
  toPar,
  aces,
  flags,
}: PlayerSummary): Cells {
  return [id, name, badge, colour, played, total, toPar, aces, flags];
}

function fromCells([
  id,
  name,
  badge,
  colour,
  played,
  total,
  toPar,
  aces,
  flags,
]: Cells): PlayerSummary {
  return { id, name, badge, colour, played, total, toPar, aces, flags };
}

export function toRow({
  id,
  game,
  source,
  course,
  startedAt,
  firstHole,
  holes,
  players,
}: RoundSummary): Row {
  return [id, game, source, course, startedAt, firstHole, holes, players.map(toCells)];
}

export function fromRow([
  id,
  game,
  source,
  course,
  startedAt,
  firstHole,
  holes,
  cells,
]: Row): RoundSummary {
  return { id, game, source, course, startedAt, firstHole, holes, players: cells.map(fromCells) };
}
