import type { Hole, Piece } from '../../../../holes/hole.ts';
import { type Box, centreOf, forEachRow } from '../../../../holes/shape.ts';
import { onceFor } from '../../../core/remember.ts';
import { type Framebuffer, HEIGHT, WIDTH } from '../../../tandy/framebuffer.ts';
import { passageOf, wheelRadius } from '../../machinery.ts';
import { CUP_RADIUS, forEachWithin } from '../../map-cells.ts';
import { Brush } from './brush.ts';
import { wingsOf } from './wings.ts';

export const NO_FLOOR = 0;
const BARE_FLOOR = 1;
const FIRST_PIECE = 2;
const COLLAR = CUP_RADIUS + 1;

/** A pipe's mouth is drawn wide enough to hold the whole of a ball that it takes. */
export const PIPE_RIM = 7;

function forEachIn(box: Box, visit: (place: number) => void): void {
  forEachRow(box, (left, right, y) => {
    for (let x = Math.max(left, 0); x <= Math.min(right, WIDTH - 1); x++) visit(y * WIDTH + x);
  });
}

function wallsOf(piece: Piece): readonly Box[] {
  if (piece.kind === 'windmill') return wingsOf(piece);
  return piece.kind === 'block' || piece.kind === 'bumper' ? [piece.box] : [];
}

function forEachOfGround(piece: Piece, visit: (place: number) => void): void {
  switch (piece.kind) {
    case 'water':
    case 'sand':
    case 'slope':
      forEachIn(piece.box, visit);
      break;
    case 'drawbridge':
      forEachIn(piece.box, visit);
      forEachIn(passageOf(piece), visit);
      break;
    case 'windmill':
      forEachIn(passageOf(piece), visit);
      break;
    case 'roulette':
      forEachWithin(centreOf(piece.box), wheelRadius(piece), visit);
      break;
    case 'pipe':
      forEachWithin(piece.from, PIPE_RIM, visit);
  }
}

/** Water or sand of one colour shares a mark, so that two boxes of it join without a shore. */
function markOf(piece: Piece, pieces: readonly Piece[]): number {
  const joins = piece.kind === 'water' || piece.kind === 'sand';
  const isAlike = ({ kind, colour }: Piece): boolean =>
    kind === piece.kind && colour === piece.colour;
  return FIRST_PIECE + (joins ? pieces.findIndex(isAlike) : pieces.indexOf(piece));
}

/** Whose ground each pixel is. As for the ball, walls beat ground and later ground beats earlier. */
export const surfaceOf = onceFor(({ field, pieces, cup: [x, y] }: Hole): Uint8Array => {
  const surface = new Uint8Array(WIDTH * HEIGHT);
  const lay = (box: Box, mark: number): void =>
    forEachRow(box, (left, right, y) =>
      surface.fill(mark, y * WIDTH + left, y * WIDTH + right + 1),
    );
  for (const box of field) lay(box, BARE_FLOOR);
  for (const box of pieces.flatMap(wallsOf)) lay(box, NO_FLOOR);
  for (const piece of pieces) {
    const mark = markOf(piece, pieces);
    forEachOfGround(piece, (place) => {
      if (surface[place] !== NO_FLOOR) surface[place] = mark;
    });
  }
  // A collar of bare floor makes the cup show on any ground.
  forEachIn([x - COLLAR, y - COLLAR, x + COLLAR, y + COLLAR, COLLAR], (place) => {
    if (surface[place] !== NO_FLOOR) surface[place] = BARE_FLOOR;
  });
  return surface;
});

export const brushFor = (screen: Framebuffer, hole: Hole, piece: Piece): Brush =>
  new Brush(screen, surfaceOf(hole), markOf(piece, hole.pieces));
