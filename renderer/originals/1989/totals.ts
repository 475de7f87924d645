import { type Scorecard, signed, sum } from '../../core/scorecard.ts';
import type { Framebuffer } from '../../tandy/framebuffer.ts';
import { line } from '../../tandy/line.ts';
import { GREY, WHITE } from '../../tandy/palette.ts';
import { print } from '../../tandy/print.ts';

const LEFT = 32;
/** Where each column of figures ends. */
const COLUMN_ENDS = [176, 232, 288] as const;
const WIDEST_PITCH = 14;

/** Up to and with the hole at this index. */
export const runningPar = ({ holes }: Scorecard, hole: number): number =>
  sum(holes.slice(0, hole + 1).map(({ par }) => par));

/** Everybody's strokes on a hole and so far, over the running par, midway between two rows. */
export function printTotals(
  screen: Framebuffer,
  card: Scorecard,
  hole: number,
  [top, bottom]: readonly [top: number, bottom: number],
): void {
  const rows = card.players.length + 2;
  const pitch = Math.min(Math.floor((bottom - top - 4) / rows), WIDEST_PITCH);
  let y = (top + bottom - rows * pitch - 4) >> 1;
  function printRow(
    name: string,
    ink: number,
    figures: readonly (string | number)[],
    figureInk: number = WHITE,
  ): void {
    print(screen, name, LEFT, y, ink);
    figures.forEach((figure, column) => {
      print(screen, `${figure}`, COLUMN_ENDS[column] ?? 0, y, figureInk, { align: 'right' });
    });
    y += pitch;
  }

  printRow('PLAYER', GREY, ['HOLE', 'TOTAL', '+/-'], GREY);
  for (const { name, colour, scores, total, toPar, played } of card.players)
    printRow(name, colour, played > 0 ? [scores[hole] ?? '-', total, signed(toPar)] : ['-']);
  const rule = y + 1 - ((pitch - 8) >> 1);
  line(screen, LEFT, rule, COLUMN_ENDS[2] - 2, rule, GREY);
  y += 4;
  printRow('PAR', GREY, [card.holes[hole]?.par ?? 0, runningPar(card, hole)]);
}
