import { type Line, type Scorecard, sum } from '../../core/scorecard.ts';
import { textWidth } from '../../tandy/print.ts';
import { NAME_TAG_INDENT } from '../../ui/pictures/badges.ts';
import { MIDDLE } from '../../ui/pictures/page.ts';

export const HOLES_A_PAGE = 18;
export const HEAD_ROW = 10;
/** The room that a card's page has for its tables. */
export const TABLES_HEIGHT = 119;
const TABLES_WIDTH = 316;
const TABLE_GAP = 5;
/** With more lines than this, Out and In share one table of narrow cells. */
const MOST_STACKED_LINES = 4;

/** One hole, or something about several. */
export type Column = {
  readonly label: string;
  readonly holes: readonly number[];
  readonly kind: 'hole' | 'sum' | 'toPar' | 'headStart' | 'net';
  readonly width: number;
};

export type Table = { readonly columns: readonly Column[]; readonly top: number };

export type CardLayout = {
  readonly lines: readonly Line[];
  readonly left: number;
  readonly nameWidth: number;
  readonly rowHeight: number;
  /** Tops are counted from the first table's. */
  readonly tables: readonly Table[];
  readonly height: number;
};

const widthOf = (columns: readonly Column[]): number => sum(columns.map(({ width }) => width));

function totalColumns(card: Scorecard, cell: number): Column[] {
  const holes = [...card.holes.keys()];
  const width = card.hasHeadStarts ? Math.max(20, cell + 10) : Math.max(22, cell + 11);
  const totals: Column[] = [
    { label: 'TOT', holes, kind: 'sum', width },
    { label: '+/-', holes, kind: 'toPar', width },
  ];
  const net: Column[] = [
    { label: 'HEAD', holes, kind: 'headStart', width },
    { label: 'NET', holes, kind: 'net', width },
  ];
  return card.hasHeadStarts ? [...totals, ...net] : totals;
}

function columnsOf(card: Scorecard, page: number, cell: number, isStacked: boolean): Column[][] {
  const shown = [...card.holes.keys()].slice(page * HOLES_A_PAGE, (page + 1) * HOLES_A_PAGE);
  const each = (holes: number[]): Column[] =>
    holes.map((hole) => ({
      label: `${card.holes[hole]?.number}`,
      holes: [hole],
      kind: 'hole',
      width: cell,
    }));
  // Picked holes have no Out and In, and one long table has room for those or for the net.
  const hasHalves = card.runsFromFirst && (isStacked || !card.hasHeadStarts);
  const half = (label: string, holes: number[]): Column[] =>
    hasHalves
      ? [...each(holes), { label, holes, kind: 'sum', width: Math.max(17, cell + 5) }]
      : each(holes);
  const totals = totalColumns(card, cell);
  if (shown.length <= 9) return [[...each(shown), ...totals]];
  const [out, home] = [half('OUT', shown.slice(0, 9)), [...half('IN', shown.slice(9)), ...totals]];
  return isStacked ? [out, home] : [[...out, ...home]];
}

/** The largest cells that fit: few players and short names leave room for larger ones. */
export function layOutCard(card: Scorecard, page: number): CardLayout {
  const { lines } = card;
  const nameWidth = NAME_TAG_INDENT + 4 + Math.max(32, ...lines.map(({ name }) => textWidth(name)));
  const columnsAt = (cell: number): Column[][] =>
    columnsOf(card, page, cell, lines.length <= MOST_STACKED_LINES);
  const widthAt = (cell: number): number => nameWidth + Math.max(...columnsAt(cell).map(widthOf));
  let cell = 26;
  while (widthAt(cell) > TABLES_WIDTH) cell--;

  const tables = columnsAt(cell);
  const pitch = Math.floor((TABLES_HEIGHT + TABLE_GAP) / tables.length);
  const rowHeight = Math.min(16, Math.floor((pitch - TABLE_GAP - 2 * HEAD_ROW) / lines.length));
  const step = 2 * HEAD_ROW + lines.length * rowHeight + TABLE_GAP;
  return {
    lines,
    nameWidth,
    rowHeight,
    left: MIDDLE - (widthAt(cell) >> 1),
    tables: tables.map((columns, index) => ({ columns, top: index * step })),
    height: tables.length * step - TABLE_GAP,
  };
}
