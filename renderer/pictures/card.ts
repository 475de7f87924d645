import type { CardMark, Scorecard } from '../../electron/contract/scorecard.ts';
import { createFramebuffer, type Framebuffer } from '../tandy/framebuffer.ts';
import { BLACK, GREY, LIGHT_CYAN, WHITE, YELLOW } from '../tandy/palette.ts';
import { print } from '../tandy/print.ts';
import { textWidth } from '../tandy/text-layout.ts';
import { drawBadge } from './badges.ts';
import { drawCardTable, HOLES_A_PAGE, tableHeight } from './card-table.ts';
import { dayOf, drawPage, FOOT, fillBox, MIDDLE, printCentred } from './page.ts';

const MARK_LABELS: Record<CardMark, string> = { help: 'Help', undo: 'Undo', caddie: 'Caddie' };

export const pageCount = (card: Scorecard): number => Math.ceil(card.holes.length / HOLES_A_PAGE);

export const listNames = (players: readonly { readonly name: string }[]): string =>
  players
    .map(({ name }, index) =>
      index === 0 ? name : `${index === players.length - 1 ? ' and' : ','} ${name}`,
    )
    .join('');

export function headline({ isOver, leaders, players, team }: Scorecard): string {
  if (!isOver || leaders.length === 0)
    return leaders.length > 0 ? 'In the lead so far' : 'No hole is finished yet';
  if (team) return `${team.toPar < 0 ? 'The team beat par' : 'Well played, team'}! Its best:`;
  if (players.length === 1) return 'Congratulations!';
  return leaders.length === 1 ? 'Congratulations to the winner!' : 'A tie! Congratulations to';
}

/** By name where the names fit on a line, and otherwise by badge. */
export function drawWinners(screen: Framebuffer, card: Scorecard, top: number): void {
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

/** Who had help, undo or the caddie, by badge. */
function drawMarks(screen: Framebuffer, card: Scorecard, top: number): void {
  let [x, y] = [6, top];
  for (const [mark, label] of Object.entries(MARK_LABELS) as [CardMark, string][]) {
    const marked = card.players.filter(({ marks }) => marks.includes(mark));
    if (marked.length === 0) continue;
    if (x + textWidth(label) + 4 + marked.length * 10 > 316) [x, y] = [6, y + 10];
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
  const spare = (118 - tableHeight(card)) >> 1;
  drawPage(screen, card.course, [], card.startedAt && dayOf(card.startedAt));
  drawWinners(screen, card, 18 + (spare >> 1));
  drawCardTable(screen, card, page, 41 + spare);
  drawMarks(screen, card, 41 + spare + tableHeight(card) + 5);
}

/** The whole card for export, eighteen holes to a picture. */
export const cardPictures = (card: Scorecard): Framebuffer[] =>
  Array.from({ length: pageCount(card) }, (_, page) => {
    const screen = createFramebuffer();
    drawCard(screen, card, page);
    printCentred(screen, 'Mini Golf 1000', FOOT + 4, GREY);
    return screen;
  });
