import type { Scorecard } from '../../core/scorecard.ts';
import { listNames } from '../../core/wording.ts';
import { drawArt } from '../../tandy/art.ts';
import type { Framebuffer } from '../../tandy/framebuffer.ts';
import { WHITE, YELLOW } from '../../tandy/palette.ts';
import { print, textWidth } from '../../tandy/print.ts';
import { drawBadge, drawNameTag } from '../../ui/pictures/badges.ts';
import { ICONS } from '../../ui/pictures/icons.ts';
import { drawPage, drawPanel, MIDDLE, printCentred } from '../../ui/pictures/page.ts';
import { headline } from '../cards/card.ts';
import { praise } from '../cards/praise.ts';
import { drawConfetti } from './confetti.ts';

function drawWinners(screen: Framebuffer, card: Scorecard, top: number): void {
  const { leaders } = card;
  const names = listNames(leaders);
  const left = MIDDLE - leaders.length * 14 + 2;
  drawPanel(screen, [4, top, 315, top + 63], YELLOW);
  printCentred(screen, headline(card), top + 5, YELLOW);
  drawArt(screen, ICONS.trophy, left - 34, top + 16, { scale: 3 });
  drawArt(screen, ICONS.trophy, left + leaders.length * 28 + 6, top + 16, {
    scale: 3,
    mirrored: true,
  });
  leaders.forEach(({ badge }, index) => {
    drawBadge(screen, badge, left + index * 28, top + 16, 3);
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

export function drawPodium(screen: Framebuffer, card: Scorecard, tick: number): void {
  const pitch = Math.min(14, Math.floor(84 / card.players.length));
  const height = card.players.length * pitch + 8;
  const top = 19 + ((92 - height) >> 1);
  drawPage(screen, card.course, [['Space', 'See the card']]);
  drawConfetti(screen, tick);
  drawWinners(screen, card, top);
  drawPanel(screen, [4, top + 67, 315, top + 66 + height]);
  card.players.forEach((player, row) => {
    const y = top + 71 + row * pitch + ((pitch - 8) >> 1);
    drawNameTag(screen, player, 9, y);
    print(screen, praise(card, player), 120, y, WHITE);
  });
}
