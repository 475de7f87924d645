import { type Line, type Scorecard, signed, sum } from '../../core/scorecard.ts';
import { drawArt } from '../../tandy/art.ts';
import type { Framebuffer } from '../../tandy/framebuffer.ts';
import { fill } from '../../tandy/line.ts';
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
} from '../../tandy/palette.ts';
import { print } from '../../tandy/print.ts';
import { drawNameTag, NAME_TAG_INDENT } from '../../ui/pictures/badges.ts';
import { printTiny, printToFit } from '../../ui/pictures/figures.ts';
import { ICONS } from '../../ui/pictures/icons.ts';
import { type CardLayout, type Column, HEAD_ROW, type Table } from './card-layout.ts';

export const inkForScore = (toPar: number): number =>
  toPar < 0 ? LIGHT_GREEN : toPar === 0 ? WHITE : GREY;

type Cell = { readonly text: string; readonly ink: number; readonly isAce?: boolean };

function cellOf(line: Line, { holes, kind }: Column, par: number): Cell {
  const strokes = sum(holes.map((hole) => line.scores[hole] ?? null));
  if (strokes === 0) return { text: '', ink: BLACK };
  if (kind === 'toPar') return { text: signed(line.toPar), ink: inkForScore(line.toPar) };
  if (kind === 'sum') return { text: `${strokes}`, ink: BLACK };
  if (kind === 'headStart') return { text: signed(-line.strokesOff), ink: LIGHT_CYAN };
  if (kind === 'net') return { text: `${line.net}`, ink: BLACK };
  const isAce = holes.some((hole) => line.aces.includes(hole));
  return {
    text: `${strokes}`,
    ink: isAce ? YELLOW : inkForScore(strokes - par),
    isAce,
  };
}

/** The colours behind a column's label, and behind its figures. */
function paperOf({ kind }: Column, index: number): readonly [head: number, body: number] {
  if (kind === 'sum') return [WHITE, GREY];
  if (kind === 'net') return [WHITE, YELLOW];
  if (kind === 'headStart') return [LIGHT_CYAN, BLUE];
  return kind === 'hole' && index % 2 === 1 ? [LIGHT_CYAN, BLUE] : [CYAN, BLACK];
}

export function drawCardTable(
  screen: Framebuffer,
  card: Scorecard,
  layout: CardLayout,
  { columns, top }: Table,
): void {
  const { lines, left, nameWidth, rowHeight } = layout;
  const right = left + nameWidth + sum(columns.map(({ width }) => width)) - 1;
  const rowTop = (row: number): number => top + 2 * HEAD_ROW + row * rowHeight;
  const textTop = (row: number): number => rowTop(row) + ((rowHeight - 5) >> 1);
  const bottom = rowTop(lines.length) + 1;

  function drawNames(x: number): void {
    print(screen, 'Hole', x + NAME_TAG_INDENT, top + 2, BLACK);
    print(screen, 'Par', x + NAME_TAG_INDENT, top + HEAD_ROW + 2, LIGHT_CYAN);
    for (const [row, player] of card.players.entries())
      drawNameTag(screen, player, x, textTop(row));
    if (!card.team) return;
    drawArt(screen, ICONS.people, x, textTop(lines.length - 1));
    print(screen, card.team.name, x + NAME_TAG_INDENT, textTop(lines.length - 1), WHITE);
  }

  function drawColumn(column: Column, index: number, x: number): void {
    const { label, holes, kind, width } = column;
    const [head, body] = paperOf(column, index);
    const par = sum(holes.map((hole) => card.holes[hole]?.par ?? 0));
    fill(screen, x, top, x + width - 1, top + HEAD_ROW - 1, head);
    fill(screen, x, top + HEAD_ROW, x + width - 1, bottom, body);
    if (kind === 'hole' && width >= 13) printToFit(screen, label, x, top + 2, width, BLACK);
    else printTiny(screen, label, x + width / 2, top + 3, BLACK);
    if (kind === 'headStart')
      printTiny(screen, 'START', x + width / 2, top + HEAD_ROW + 3, LIGHT_CYAN);
    if (kind === 'hole' || kind === 'sum')
      printToFit(
        screen,
        `${par}`,
        x,
        top + HEAD_ROW + 2,
        width,
        kind === 'sum' ? BLUE : LIGHT_CYAN,
      );
    lines.forEach((line, row) => {
      const { text, ink, isAce } = cellOf(line, column, par);
      if (isAce) fill(screen, x, rowTop(row) + 1, x + width - 1, rowTop(row + 1), RED);
      printToFit(screen, text, x, textTop(row), width, ink);
    });
  }

  fill(screen, left - 1, top, right + 1, bottom + 1, CYAN);
  fill(screen, left, top + HEAD_ROW, right, bottom, BLACK);
  drawNames(left + 2);
  let x = left + nameWidth;
  columns.forEach((column, index) => {
    drawColumn(column, index, x);
    x += column.width;
  });
  fill(screen, left, rowTop(0), right, rowTop(0), CYAN);
}
