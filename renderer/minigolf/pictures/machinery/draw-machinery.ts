import type { Hole, Piece, PieceKind } from '../../../../holes/hole.ts';
import type { Box } from '../../../../holes/shape.ts';
import { onceFor } from '../../../core/remember.ts';
import type { Framebuffer } from '../../../tandy/framebuffer.ts';
import { drawErrand, drawPacing, type Errand, isThief } from './bear.ts';
import type { Brush } from './brush.ts';
import { drawSquash } from './bumper.ts';
import { drawBridge } from './drawbridge.ts';
import { drawPipe } from './pipe.ts';
import { drawWheel } from './roulette.ts';
import { drawSails } from './sails.ts';
import { drawSpray } from './sand.ts';
import { drawChevrons } from './slope.ts';
import { brushFor } from './surface.ts';
import type { Touch } from './touch.ts';
import { drawRipples } from './water.ts';

/** What the ball has just done to the pieces. */
export type Upset = { readonly touches?: readonly Touch[]; readonly errand?: Errand };

const BOTTOM_TO_TOP: readonly PieceKind[] = [
  'water',
  'slope',
  'roulette',
  'pipe',
  'sand',
  'drawbridge',
  'bumper',
  'bear',
  'windmill',
];

const castOf = onceFor(({ pieces }: Hole): Piece[] =>
  BOTTOM_TO_TOP.flatMap((kind) => pieces.filter((piece) => piece.kind === kind)),
);

function drawMoving(brush: Brush, piece: Piece, hole: Hole, clock: number, upset: Upset): void {
  const { touches = [], errand } = upset;
  switch (piece.kind) {
    case 'water':
      drawRipples(brush, piece, clock);
      break;
    case 'slope':
      drawChevrons(brush, piece, clock);
      break;
    case 'roulette':
      drawWheel(brush, piece, clock);
      break;
    case 'pipe':
      drawPipe(brush, piece, hole, clock);
      break;
    case 'sand':
      for (const touch of touches) if (touch.kind === 'sand') drawSpray(brush, piece, touch);
      break;
    case 'drawbridge':
      drawBridge(brush, piece, clock);
      break;
    case 'bumper':
      for (const touch of touches) if (touch.kind === 'bumper') drawSquash(brush, piece, touch);
      break;
    case 'bear':
      if (errand && isThief(piece, errand, clock)) drawErrand(brush, piece, errand, clock);
      else drawPacing(brush, piece, clock);
      break;
    case 'windmill':
      drawSails(brush, piece, hole, clock);
  }
}

/** Paints all that moves over a clean board, and gives the boxes that must be cleaned again. */
export function drawMachinery(
  screen: Framebuffer,
  hole: Hole,
  clock: number,
  upset: Upset = {},
): Box[] {
  return castOf(hole).flatMap((piece) => {
    const brush = brushFor(screen, hole, piece);
    drawMoving(brush, piece, hole, clock, upset);
    return brush.reach ? [brush.reach] : [];
  });
}
