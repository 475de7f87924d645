import { howFar, type Scorecard } from '../../core/scorecard.ts';
import { listNames } from '../../core/wording.ts';
import { drawArt } from '../../tandy/art.ts';
import type { Framebuffer } from '../../tandy/framebuffer.ts';
import { WHITE, YELLOW } from '../../tandy/palette.ts';
import { print, textWidth } from '../../tandy/print.ts';
import { UNDO_HINT } from '../../ui/menus/menu-screen.ts';
import { drawBadge, drawNameTag } from '../../ui/pictures/badges.ts';
import { ICONS } from '../../ui/pictures/icons.ts';
import { drawPage, drawPanel, type Hint, MIDDLE, printCentred } from '../../ui/pictures/page.ts';
import { headline } from '../cards/card.ts';
import { remarkOn } from '../cards/praise.ts';
import { drawConfetti } from './confetti.ts';

function drawWinners(screen: Framebuffer, card: Scorecard, top: number): void {
  const { leaders } = card;
  const names = listNames(leaders);
  const pitch = Math.min(28, Math.floor(240 / leaders.length));
  const left = MIDDLE - ((leaders.length * pitch) >> 1) + 2;
  drawPanel(screen, [4, top, 315, top + 63], YELLOW);
  printCentred(screen, headline(card), top + 5, YELLOW);
  drawArt(screen, ICONS.trophy, left - 34, top + 16, { scale: 3 });
  drawArt(screen, ICONS.trophy, left + leaders.length * pitch + 6, top + 16, {
    scale: 3,
    mirrored: true,
  });
  leaders.forEach(({ badge }, index) => {
    drawBadge(screen, badge, left + index * pitch, top + 16, 3);
  });
  if (textWidth(names) <= 152)
    print(screen, names, MIDDLE, top + 44, WHITE, { align: 'centre', scale: 2 });
  else
    printCentred(
      screen,
      textWidth(names) <= 304 ? names : `all ${leaders.length} of you!`,
      top + 48,
    );
}

export const PODIUM_HINTS: readonly Hint[] = [['Space', 'See the card'], UNDO_HINT];

export function drawPodium(screen: Framebuffer, card: Scorecard, tick: number): void {
  const pitch = Math.min(14, Math.floor(90 / card.players.length));
  const height = card.players.length * pitch + 6;
  const top = 19 + ((92 - height) >> 1);
  drawPage(screen, card.course, PODIUM_HINTS, card.isCutShort ? howFar(card) : '');
  drawConfetti(screen, tick);
  drawWinners(screen, card, top);
  drawPanel(screen, [4, top + 67, 315, top + 66 + height]);
  card.players.forEach((player, row) => {
    const y = top + 70 + row * pitch + ((pitch - 8) >> 1);
    drawNameTag(screen, player, 9, y);
    print(screen, remarkOn(card, player), 120, y, WHITE);
  });
}
