import type { Hole, Piece } from '../../../../holes/hole.ts';
import type { Framebuffer } from '../../../tandy/framebuffer.ts';
import { drawBeat } from '../machinery/bear.ts';
import { drawBumper } from '../machinery/bumper.ts';
import { drawMoat } from '../machinery/drawbridge.ts';
import { drawSand } from '../machinery/sand.ts';
import { drawSlope } from '../machinery/slope.ts';
import { brushFor } from '../machinery/surface.ts';
import { drawWater } from '../machinery/water.ts';
import { drawMill } from '../machinery/windmill.ts';
import { drawBlock } from './draw-block.ts';

/** Paints the part of a piece that never moves. A wheel or a pipe has none. */
export function drawPiece(screen: Framebuffer, piece: Piece, hole: Hole): void {
  const brush = brushFor(screen, hole, piece);
  switch (piece.kind) {
    case 'block':
      drawBlock(screen, piece, hole);
      break;
    case 'bumper':
      drawBumper(brush, piece);
      break;
    case 'water':
      drawWater(brush, piece);
      break;
    case 'sand':
      drawSand(brush, piece);
      break;
    case 'slope':
      drawSlope(brush, piece);
      break;
    case 'windmill':
      drawMill(brush, piece, hole);
      break;
    case 'drawbridge':
      drawMoat(brush, piece);
      break;
    case 'bear':
      drawBeat(brush, piece);
  }
}
