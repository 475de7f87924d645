import type { Hole, Piece } from '../../../holes/hole.ts';
import type { Framebuffer } from '../../tandy/framebuffer.ts';
import { drawBlock } from './draw-block.ts';

/** Paints the part of a piece that never moves. */
export function drawPiece(screen: Framebuffer, piece: Piece, hole: Hole): void {
  switch (piece.kind) {
    case 'block':
      drawBlock(screen, piece, hole);
      break;
  }
}
