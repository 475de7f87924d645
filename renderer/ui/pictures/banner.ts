import { type Framebuffer, WIDTH } from '../../tandy/framebuffer.ts';
import { fill } from '../../tandy/line.ts';
import { BLACK, RED, WHITE } from '../../tandy/palette.ts';
import { wrap } from '../../tandy/print.ts';
import { printCentred } from './page.ts';

/** A message across the top row, where it hides none of the hole. */
export function drawBanner(screen: Framebuffer, text: string, isWarning: boolean): void {
  const lines = wrap(text, 40);
  const height = Math.max(16, lines.length * 8);
  fill(screen, 0, 0, WIDTH - 1, height - 1, isWarning ? RED : WHITE);
  lines.forEach((line, row) => {
    printCentred(
      screen,
      line,
      (height - lines.length * 8) / 2 + row * 8,
      isWarning ? WHITE : BLACK,
    );
  });
}
