import { MARKS, type Mark } from '../../core/round.ts';
import { type Scorecard, signed } from '../../core/scorecard.ts';
import { dayOf, listNames } from '../../core/wording.ts';
import { createFramebuffer, type Framebuffer } from '../../tandy/framebuffer.ts';
import { BLACK, GREY, LIGHT_CYAN, WHITE, YELLOW } from '../../tandy/palette.ts';
import { print, textWidth } from '../../tandy/print.ts';
import { drawBadge } from '../../ui/pictures/badges.ts';
import { drawPage, FOOT, fillBox, MIDDLE, printCentred } from '../../ui/pictures/page.ts';
import { HOLES_A_PAGE, layOutCard, TABLES_HEIGHT } from './card-layout.ts';
import { drawCardTable } from './card-table.ts';

const MARK_LABELS: Readonly<Record<Mark, string>> = {
  help: 'Help',
  undo: 'Undo',
  caddie: 'Caddie',
};

export const pageCount = (card: Scorecard): number => Math.ceil(card.holes.length / HOLES_A_PAGE);

export function headline({ isOver, leaders, players, team }: Scorecard): string {
  if (!isOver || leaders.length === 0)
    return leaders.length > 0 ? 'In the lead so far' : 'No hole is finished yet';
  if (team) return `${team.toPar < 0 ? 'The team beat par' : 'Well played, team'}! Best score:`;
  if (players.length === 1) return 'Congratulations!';
  return leaders.length === 1 ? 'Congratulations to the winner!' : 'A tie! Congratulations to';
}

/** By name where the names fit on a line, and otherwise by badge. */
function drawWinners(screen: Framebuffer, card: Scorecard, top: number): void {
  const { leaders } = card;
  const names = listNames(leaders);
  const namesWidth = textWidth(names) + leaders.length * 10 <= 304 ? textWidth(names) + 2 : 0;
  const width = leaders.length * 10 + namesWidth;
  const left = MIDDLE - (width >> 1);
  printCentred(screen, headline(card), top, YELLOW);
  if (leaders.length > 0)
    fillBox(screen, [left - 4, top + 9, left + width + 1, top + 20, 3], BLACK);
  leaders.forEach(({ badge }, index) => {
    drawBadge(screen, badge, left + index * 10, top + 11);
  });
  if (namesWidth > 0) print(screen, names, left + leaders.length * 10 + 2, top + 11, WHITE);
}

/** Who had help, undo or the caddie, by badge, on a second line if need be. */
function drawMarks(screen: Framebuffer, card: Scorecard, left: number, top: number): void {
  let [x, y] = [left, top];
  for (const mark of MARKS) {
    const marked = card.players.filter(({ marks }) => marks.includes(mark));
    if (marked.length === 0) continue;
    const label = MARK_LABELS[mark];
    if (x + textWidth(label) + 4 + marked.length * 10 > 316) [x, y] = [left, y + 10];
    x = print(screen, label, x, y, LIGHT_CYAN) + 4;
    for (const { badge } of marked) {
      drawBadge(screen, badge, x, y);
      x += 10;
    }
    x += 10;
  }
}

/** Leaves the band at the foot empty, for a screen's buttons. */
export function drawCard(screen: Framebuffer, card: Scorecard, page: number): void {
  const layout = layOutCard(card, page);
  const spare = (TABLES_HEIGHT - layout.height) >> 1;
  const top = 41 + spare;
  drawPage(screen, card.course, [], dayOf(card.startedAt));
  drawWinners(screen, card, 18 + (spare >> 1));
  for (const table of layout.tables)
    drawCardTable(screen, card, layout, { ...table, top: top + table.top });
  drawMarks(screen, card, layout.left + 2, top + layout.height + 5);
}

/** The whole card for export, eighteen holes to a picture. */
export const cardPictures = (card: Scorecard): Framebuffer[] =>
  Array.from({ length: pageCount(card) }, (_, page) => {
    const screen = createFramebuffer();
    drawCard(screen, card, page);
    printCentred(screen, 'Mini Golf 1000', FOOT + 4, GREY);
    return screen;
  });

/** The card, for a screen reader. */
export const readOutTotals = ({ lines }: Scorecard): string =>
  lines
    .map(({ name, total, toPar }) => `${name}: total ${total}, ${signed(toPar)} to par`)
    .join('. ');
