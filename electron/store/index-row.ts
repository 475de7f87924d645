import * as v from 'valibot';
import { BADGES, type Badge } from '../../renderer/core/player.ts';
import { GAMES, type GameName } from '../../renderer/core/round.ts';
import type { Digest, Part } from './digest.ts';

// Reading the index is nearly all of the time that a long history takes to open. So a digest is
// stored without its field names, and checked where it lies: a schema would copy every cell.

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
    (parts) => Array.isArray(parts) && parts.every(areCells),
  ),
);

function toCells({ id, name, badge, colour, played, total, toPar, aces, flags }: Part): Cells {
  return [id, name, badge, colour, played, total, toPar, aces, flags];
}

function fromCells([id, name, badge, colour, played, total, toPar, aces, flags]: Cells): Part {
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
  parts,
}: Digest): Row {
  return [id, game, source, course, startedAt, firstHole, holes, parts.map(toCells)];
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
]: Row): Digest {
  return { id, game, source, course, startedAt, firstHole, holes, parts: cells.map(fromCells) };
}
