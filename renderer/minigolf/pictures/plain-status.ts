import { type Framebuffer, HEIGHT, WIDTH } from '../../tandy/framebuffer.ts';
import { fill } from '../../tandy/line.ts';
import { BLACK, GREY, WHITE } from '../../tandy/palette.ts';
import { print } from '../../tandy/print.ts';
import { drawBadge } from '../../ui/pictures/badges.ts';
import { FOOT, HINTS_TOP } from '../../ui/pictures/page.ts';
import type { Status } from '../../ui/pictures/status.ts';
import { POWERS } from '../stroke.ts';
import { type Digits, digitMiddle } from './controls.ts';
import type { Painter } from './hole-view.ts';
import { SECOND_LINE } from './status.ts';

const SECOND_COLUMN = 72;

/** They stand where the usual keys do, so a click finds them in the same way. */
function printDigits(screen: Framebuffer, { lit }: Digits): void {
  print(screen, 'HIT', 0, HINTS_TOP, GREY);
  for (const power of POWERS) {
    const x = digitMiddle(power);
    if (power === lit) fill(screen, x - 8, HINTS_TOP - 2, x + 6, HINTS_TOP + 8, WHITE);
    print(screen, `${power}`, x, HINTS_TOP, power === lit ? BLACK : WHITE, { align: 'centre' });
  }
}

/** The rows above and below a hole of the 1989 game: text, and an animal for whoever cannot read it. */
export const plainStatusPainter =
  ({ number, par, player, strokes }: Status, digits: Digits): Painter =>
  (screen) => {
    const field = (
      label: string,
      value: string | number,
      x: number,
      y: number,
      ink: number = WHITE,
    ): number => print(screen, `${value}`, print(screen, label, x, y, GREY), y, ink);
    fill(screen, 0, 0, WIDTH - 1, 15, BLACK);
    field('HOLE ', number, 0, 0);
    field('PAR  ', par, 0, SECOND_LINE);
    const nameEnd = field('PLAYER  ', player.name, SECOND_COLUMN, 0, player.colour);
    drawBadge(screen, player.badge, nameEnd + 4, 0);
    field('STROKES ', strokes, SECOND_COLUMN, SECOND_LINE);
    fill(screen, 0, FOOT, WIDTH - 1, HEIGHT - 1, BLACK);
    printDigits(screen, digits);
  };
