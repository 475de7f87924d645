import { art, drawArt } from '../../tandy/art.ts';
import { type Framebuffer, WIDTH } from '../../tandy/framebuffer.ts';
import { fill } from '../../tandy/line.ts';
import { BLACK, RED, WHITE, YELLOW } from '../../tandy/palette.ts';
import { print, wrap } from '../../tandy/print.ts';
import { ICONS } from './icons.ts';
import { drawPage, drawPanel, fillBox, MIDDLE, printCentred } from './page.ts';

/** A message across the top row, where it hides none of the hole. */
export function drawBanner(screen: Framebuffer, text: string, isWarning: boolean): void {
  const lines = wrap(text, 40);
  const height = Math.max(16, lines.length * 8);
  const top = (height - lines.length * 8) / 2;
  fill(screen, 0, 0, WIDTH - 1, height - 1, isWarning ? RED : WHITE);
  lines.forEach((line, row) => {
    printCentred(screen, line, top + row * 8, isWarning ? WHITE : BLACK);
  });
}

export const WAIT_WORDS = ['Wait!', 'Then press once.'] as const;

const RAISED_HAND = art(
  '.....f.... ...f.f.f.. ...f.f.f.f ...f.f.f.f f..fffffff ff.fffffff .fffffffff ..ffffffff ...ffffff. ....ffff..',
);

/** A stop sign that needs no reading. It sits low, to leave in sight whose turn it is. */
export function drawWaitSign(screen: Framebuffer): void {
  drawPanel(screen, [70, 154, 249, 183], WHITE);
  fillBox(screen, [73, 156, 100, 181, 8], RED);
  drawArt(screen, RAISED_HAND, 76, 159, { scale: 2 });
  print(screen, WAIT_WORDS[0], 110, 160, YELLOW);
  print(screen, WAIT_WORDS[1], 110, 171, WHITE);
}

const BOUNCE_TICKS = 40;

/** A page on which a ball bounces while a worker is busy. */
export function drawWaiting(screen: Framebuffer, text: string, ticks: number): void {
  const tick = ticks % BOUNCE_TICKS;
  const height = Math.round((tick * (BOUNCE_TICKS - tick)) / 10);
  drawPage(screen, 'One moment', [['Esc', 'Back']]);
  drawArt(screen, ICONS.ball, MIDDLE - 8, 92 - height, { scale: 2 });
  printCentred(screen, text, 116);
}
