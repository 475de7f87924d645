import { type Line, type Scorecard, signed, sum } from '../../electron/contract/scorecard.ts';
import { drawArt } from '../tandy/art.ts';
import type { Framebuffer } from '../tandy/framebuffer.ts';
import { fill } from '../tandy/line.ts';
import {
  BLACK,
  BLUE,
  CYAN,
  GREY,
  LIGHT_CYAN,
  LIGHT_GREEN,
  RED,
  WHITE,
  YELLOW,
} from '../tandy/palette.ts';
import { print } from '../tandy/print.ts';
import { textWidth } from '../tandy/text-layout.ts';
import { drawNameTag, NAME_TAG_INDENT } from './badges.ts';
import { printTiny, printToFit } from './figures.ts';
import { ICONS } from './icons.ts';
import { MIDDLE } from './page.ts';

export const HOLES_A_PAGE = 18;
const WIDEST_TABLE = 316;
const HEAD_ROW = 10;

/** One hole's column, or the sum of several. */
type Column = {
  readonly label: string;
  readonly holes: readonly number[];
  readonly kind: 'hole' | 'sum' | 'toPar';
};

const SUM_WIDTHS: Readonly<Record<string, number>> = { OUT: 17, IN: 17, TOT: 22, '+/-': 22 };

function columnsOf(card: Scorecard, page: number): Column[] {
  const all = card.holes.map((_, index) => index);
  const shown = all.slice(page * HOLES_A_PAGE, (page + 1) * HOLES_A_PAGE);
  const each = (holes: number[]): Column[] =>
    holes.map((hole) => ({ label: `${card.holes[hole]?.number}`, holes: [hole], kind: 'hole' }));
  const half = (label: string, holes: number[]): Column[] => [
    ...each(holes),
    { label, holes, kind: 'sum' },
  ];
  return [
    ...(shown.length > 9
      ? [...half('OUT', shown.slice(0, 9)), ...half('IN', shown.slice(9))]
      : each(shown)),
    { label: 'TOT', holes: all, kind: 'sum' },
    { label: '+/-', holes: all, kind: 'toPar' },
  ];
}

export const inkForScore = (toPar: number): number =>
  toPar < 0 ? LIGHT_GREEN : toPar === 0 ? WHITE : GREY;

const linesOf = (card: Scorecard): Line[] => [...card.players, ...(card.team ? [card.team] : [])];
const rowHeight = (card: Scorecard): number => Math.min(16, Math.floor(96 / linesOf(card).length));
export const tableHeight = (card: Scorecard): number =>
  2 * HEAD_ROW + linesOf(card).length * rowHeight(card);

function drawColumn(
  screen: Framebuffer,
  card: Scorecard,
  column: Column,
  left: number,
  width: number,
  top: number,
): void {
  const { label, holes, kind } = column;
  const height = rowHeight(card);
  const par = sum(holes.map((hole) => card.holes[hole]?.par ?? 0));
  if (kind === 'hole' && width >= 14)
    printToFit(screen, label, left, top + 2, Math.min(width, 16), BLACK);
  else printTiny(screen, label, left + width / 2, top + 3, BLACK);
  if (kind !== 'toPar')
    printToFit(
      screen,
      `${par}`,
      left,
      top + HEAD_ROW + 2,
      width,
      kind === 'sum' ? BLUE : LIGHT_CYAN,
    );

  linesOf(card).forEach((line, row) => {
    const rowTop = top + 2 * HEAD_ROW + row * height;
    const y = rowTop + ((height - 6) >> 1);
    const strokes = sum(holes.map((hole) => line.scores[hole] ?? null));
    if (strokes === 0) return;
    const isAce = kind === 'hole' && strokes === 1;
    if (isAce) fill(screen, left, rowTop + 1, left + width - 1, rowTop + height - 1, RED);
    if (kind === 'toPar')
      printToFit(screen, signed(line.toPar), left, y, width, inkForScore(line.toPar));
    else
      printToFit(
        screen,
        `${strokes}`,
        left,
        y,
        width,
        kind === 'sum' ? BLACK : isAce ? YELLOW : inkForScore(strokes - par),
      );
  });
}

function drawNames(screen: Framebuffer, card: Scorecard, left: number, top: number): void {
  const yOf = (row: number): number =>
    top + 2 * HEAD_ROW + row * rowHeight(card) + ((rowHeight(card) - 6) >> 1);
  print(screen, 'Hole', left + NAME_TAG_INDENT, top + 2, BLACK);
  print(screen, 'Par', left + NAME_TAG_INDENT, top + HEAD_ROW + 2, LIGHT_CYAN);
  card.players.forEach((player, row) => {
    drawNameTag(screen, player, left, yOf(row));
  });
  if (!card.team) return;
  drawArt(screen, ICONS.people, left, yOf(card.players.length));
  print(screen, card.team.name, left + NAME_TAG_INDENT, yOf(card.players.length), WHITE);
}

/** Eighteen holes of a card, with Out, In and the totals. Short names leave room for wider cells. */
export function drawCardTable(
  screen: Framebuffer,
  card: Scorecard,
  page: number,
  top: number,
): void {
  const columns = columnsOf(card, page);
  const nameWidth =
    NAME_TAG_INDENT + 4 + Math.max(32, ...linesOf(card).map(({ name }) => textWidth(name)));
  const holeCount = columns.filter(({ kind }) => kind === 'hole').length;
  const sumsWidth = sum(columns.map(({ label }) => SUM_WIDTHS[label] ?? 0));
  const cell = Math.min(16, Math.floor((WIDEST_TABLE - nameWidth - sumsWidth) / holeCount));
  const tableWidth = nameWidth + holeCount * cell + sumsWidth;
  const left = MIDDLE - (tableWidth >> 1);
  const [right, bottom] = [left + tableWidth - 1, top + tableHeight(card)];

  fill(screen, left - 1, top, right + 1, bottom + 2, CYAN);
  fill(screen, left, top + HEAD_ROW, right, bottom + 1, BLACK);
  drawNames(screen, card, left + 2, top);
  let x = left + nameWidth;
  columns.forEach((column, index) => {
    const width = SUM_WIDTHS[column.label] ?? cell;
    if (column.kind === 'sum' || (column.kind === 'hole' && index % 2 === 1)) {
      fill(
        screen,
        x,
        top,
        x + width - 1,
        top + HEAD_ROW - 1,
        column.kind === 'sum' ? WHITE : LIGHT_CYAN,
      );
      fill(
        screen,
        x,
        top + HEAD_ROW,
        x + width - 1,
        bottom + 1,
        column.kind === 'sum' ? GREY : BLUE,
      );
    }
    drawColumn(screen, card, column, x, width, top);
    x += width;
  });
  fill(screen, left, top + 2 * HEAD_ROW, right, top + 2 * HEAD_ROW, CYAN);
}
