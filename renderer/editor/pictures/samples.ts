import type { Hole, Piece, PieceKind } from '../../../holes/hole.ts';
import { type Box, centreOf, PLAYGROUND, type Point } from '../../../holes/shape.ts';
import { looksOf } from '../../minigolf/pieces/looks.ts';
import { createFramebuffer, type Framebuffer, point, pset } from '../../tandy/framebuffer.ts';
import type { Addable } from '../edits/add-and-remove.ts';
import { pieceAt } from '../edits/placing.ts';
import { createLivingBoard, type LivingBoard } from './living-board.ts';

const MIDDLE: Point = [160, 100];
const OUT_OF_SIGHT: Point = [0, 0];
/** Smaller than its frame, so that its boards and the grass show. */
const SMALL_FLOOR: Box = [144, 94, 177, 106];

const samplePiece = (kind: PieceKind): Piece =>
  pieceAt(kind, looksOf({ kind }).controls.sampleSpot ?? { at: MIDDLE, way: 'x', breadth: 33 });

const sampleHole = (kind: Addable): Hole => ({
  name: '',
  tee: OUT_OF_SIGHT,
  cup: OUT_OF_SIGHT,
  field: [kind === 'floor' ? SMALL_FLOOR : PLAYGROUND],
  pieces: kind === 'floor' ? [] : [samplePiece(kind)],
});

const sheet = createFramebuffer();
const samples = new Map<Addable, readonly [LivingBoard, Hole]>();

/** Shows a kind just as it looks in play, by cutting the box from a hole with nothing else on it. */
export function drawSample(screen: Framebuffer, kind: Addable, box: Box, clock: number): void {
  const [drawHole, hole] = samples.get(kind) ?? [createLivingBoard(1), sampleHole(kind)];
  samples.set(kind, [drawHole, hole]);
  drawHole(sheet, hole, clock);
  const [x0, y0] = centreOf(box);
  for (let y = box[1]; y <= box[3]; y++) {
    for (let x = box[0]; x <= box[2]; x++)
      pset(screen, x, y, point(sheet, x - x0 + MIDDLE[0], y - y0 + MIDDLE[1]));
  }
}
