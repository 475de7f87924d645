import { MAX_ROWS } from '../../core/round.ts';
import {
  hasTrophy,
  honoured,
  type Line,
  type Scorecard,
  teamResult,
} from '../../core/scorecard.ts';
import { listNames } from '../../core/wording.ts';
import { drawArt } from '../../tandy/art.ts';
import type { Framebuffer } from '../../tandy/framebuffer.ts';
import { GREY, LIGHT_CYAN, WHITE, YELLOW } from '../../tandy/palette.ts';
import { print, textWidth } from '../../tandy/print.ts';
import { UNDO_HINT } from '../../ui/menus/menu-screen.ts';
import { drawBadge, drawNameTag } from '../../ui/pictures/badges.ts';
import { printNarrow, printTiny } from '../../ui/pictures/figures.ts';
import { ICONS } from '../../ui/pictures/icons.ts';
import { drawPage, drawPanel, type Hint, MIDDLE, printCentred } from '../../ui/pictures/page.ts';
import { headline, howItWasPlayed } from '../cards/card.ts';
import { praiseFor } from '../cards/praise.ts';
import { drawConfetti } from './confetti.ts';

function drawWinners(screen: Framebuffer, card: Scorecard, top: number): void {
  const players = honoured(card);
  const names = listNames(players);
  const pitch = Math.min(28, Math.floor(240 / players.length));
  const left = MIDDLE - ((players.length * pitch) >> 1) + 2;
  const prize = teamResult(card) && !hasTrophy(card) ? ICONS.star : ICONS.trophy;
  drawPanel(screen, [4, top, 315, top + 63], YELLOW);
  printCentred(screen, headline(card), top + 5, YELLOW);
  drawArt(screen, prize, left - 34, top + 16, { scale: 3 });
  drawArt(screen, prize, left + players.length * pitch + 6, top + 16, { scale: 3, mirrored: true });
  players.forEach(({ badge }, index) => {
    drawBadge(screen, badge, left + index * pitch, top + 16, 3);
  });
  if (textWidth(names) <= 152)
    print(screen, names, MIDDLE, top + 44, WHITE, { align: 'centre', scale: 2 });
  else
    printCentred(
      screen,
      textWidth(names) <= 304 ? names : `all ${players.length} of you!`,
      top + 48,
    );
}

/** What the podium has under the winners. */
type Remarks = { readonly height: number; draw(screen: Framebuffer, top: number): void };

function teamRemarks(card: Scorecard, team: Line): Remarks {
  const figures = [
    ['The team', team.total, YELLOW],
    ['Par', team.total - team.toPar, LIGHT_CYAN],
  ] as const;
  return {
    height: 66,
    draw(screen, top) {
      figures.forEach(([label, figure, ink], side) => {
        const x = MIDDLE + (side ? 56 : -56);
        print(screen, label, x, top + 7, ink, { align: 'centre' });
        print(screen, `${figure}`, x, top + 19, ink, { align: 'centre', scale: 3 });
      });
      printCentred(screen, praiseFor(card)[0]?.words ?? '', top + 51);
    },
  };
}

/** The middles of the two totals, and the room that their labels take, which a full card cannot spare. */
const TOTALS = { real: 60, net: 90, head: 7 };

function drawTotals(screen: Framebuffer, { total, net, played }: Line, y: number): void {
  if (played === 0) return;
  printNarrow(screen, `${total}`, TOTALS.real, y, GREY);
  printNarrow(screen, `${net}`, TOTALS.net, y, YELLOW);
}

function playerRemarks(card: Scorecard): Remarks {
  const { players, hasHeadStarts } = card;
  const head = hasHeadStarts && players.length < MAX_ROWS ? TOTALS.head : 0;
  const pitch = Math.min(14, Math.floor((90 - head) / players.length));
  return {
    height: head + players.length * pitch + 6,
    draw(screen, top) {
      if (head > 0) {
        printTiny(screen, 'TOT', TOTALS.real, top + 3, GREY);
        printTiny(screen, 'NET', TOTALS.net, top + 3, YELLOW);
      }
      praiseFor(card).forEach(({ player, words }, row) => {
        const y = top + 3 + head + row * pitch + ((pitch - 8) >> 1);
        drawNameTag(screen, hasHeadStarts ? { ...player, name: '' } : player, 9, y);
        if (hasHeadStarts) drawTotals(screen, player, y);
        print(screen, words, 120, y, WHITE);
      });
    },
  };
}

export const PODIUM_HINTS: readonly Hint[] = [['Space', 'See the card'], UNDO_HINT];

export function drawPodium(screen: Framebuffer, card: Scorecard, tick: number): void {
  const team = teamResult(card);
  const { height, draw } = team ? teamRemarks(card, team) : playerRemarks(card);
  const top = 19 + ((92 - height) >> 1);
  drawPage(screen, card.course, PODIUM_HINTS, howItWasPlayed(card));
  drawConfetti(screen, tick);
  drawWinners(screen, card, top);
  drawPanel(screen, [4, top + 67, 315, top + 66 + height]);
  draw(screen, top + 67);
}
