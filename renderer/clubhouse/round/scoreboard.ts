import { type Line, type Scorecard, signed, sum } from '../../core/scorecard.ts';
import { drawArt } from '../../tandy/art.ts';
import type { Framebuffer } from '../../tandy/framebuffer.ts';
import { fill } from '../../tandy/line.ts';
import { DARK_GREY, LIGHT_CYAN, WHITE, YELLOW } from '../../tandy/palette.ts';
import { print, shorten } from '../../tandy/print.ts';
import { drawBadge } from '../../ui/pictures/badges.ts';
import { ICONS } from '../../ui/pictures/icons.ts';
import { drawPage, drawPanel } from '../../ui/pictures/page.ts';
import { inkForScore } from '../cards/card-table.ts';

const NAMES = 36;
const COLUMN_ENDS = [176, 230, 290] as const;

function printColumns(
  screen: Framebuffer,
  y: number,
  cells: readonly (readonly [text: string, ink: number])[],
): void {
  cells.forEach(([text, ink], column) => {
    print(screen, text, COLUMN_ENDS[column] ?? 0, y, ink, { align: 'right' });
  });
}

/** This hole, the total and to par for each player, under the running par. A star marks the lead. */
export function drawScoreboard(screen: Framebuffer, card: Scorecard, hole: number): void {
  const pars = card.holes.slice(0, hole + 1).map(({ par }) => par);
  const par = pars.at(-1) ?? 0;
  const count = card.lines.length;
  const pitch = Math.min(20, Math.floor(122 / count));
  const scale = pitch >= 17 ? 2 : 1;
  const top = 80 - ((count * pitch) >> 1);
  const yOf = (row: number): number => top + 32 + row * pitch + ((pitch - 8) >> 1);
  const printLine = (
    { name, scores, total, toPar, played }: Line,
    row: number,
    ink: number,
    hasLeft = false,
  ): void => {
    const score = scores[hole] ?? null;
    print(screen, name, NAMES, yOf(row), ink);
    printColumns(screen, yOf(row), [
      [`${score ?? (hasLeft ? 'left' : '-')}`, inkForScore((score ?? par) - par)],
      [played > 0 ? `${total}` : '-', YELLOW],
      [played > 0 ? signed(toPar) : '-', inkForScore(toPar)],
    ]);
  };

  const lastNumber = (card.holes[0]?.number ?? 1) + card.holeCount - 1;
  const title = `After hole ${card.holes[hole]?.number} of ${lastNumber}`;
  drawPage(screen, title, [], shorten(card.course, 38 - title.length));
  drawPanel(screen, [10, top, 309, top + 35 + count * pitch]);
  printColumns(screen, top + 6, [
    ['Hole', WHITE],
    ['Total', WHITE],
    ['To par', WHITE],
  ]);
  print(screen, 'Par', NAMES, top + 18, LIGHT_CYAN);
  printColumns(screen, top + 18, [
    [`${par}`, LIGHT_CYAN],
    [`${sum(pars)}`, LIGHT_CYAN],
  ]);
  fill(screen, 16, top + 29, 303, top + 29, DARK_GREY);
  card.players.forEach((player, row) => {
    drawBadge(screen, player.badge, 24 - 4 * scale, yOf(row) + 4 - 4 * scale, scale);
    printLine(player, row, player.colour, player.hasLeft);
    if (card.players.length > 1 && card.leaders.includes(player))
      drawArt(screen, ICONS.star, 296, yOf(row) - 1);
  });
  if (!card.team) return;
  drawArt(screen, ICONS.people, 20, yOf(count - 1));
  printLine(card.team, count - 1, WHITE);
}
