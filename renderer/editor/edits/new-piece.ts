import type { Hole, Piece, PieceKind } from '../../../holes/hole.ts';
import { type Box, heightOf, type Point, widthOf } from '../../../holes/shape.ts';
import { leastCrowded, sharedArea } from './least-crowded.ts';
import { boxOf, POINT_REACH, partsOf } from './parts.ts';
import { boxOnBoard } from './reshape.ts';

/** A corner radius that keeps a box round at any size. */
export const ROUND = 160;

const USUAL_PERIOD = 240;
const WIDEST_MACHINE = 72;
const ELBOW_ROOM = 12;

/** Shares of a floor's length and breadth at which to look for room, the likeliest first. */
const ALONG = [0.5, 0.3, 0.7, 0.4, 0.6, 0.2, 0.8, 0.1, 0.9];
const ACROSS = [0.5, 0.25, 0.75];

/** A place for a piece, and the lane that runs through it. */
export type Spot = { readonly at: Point; readonly way: 'x' | 'y'; readonly breadth: number };

/** A piece that suits its lane: a machine stands right across it. */
export function pieceAt(kind: PieceKind, { at: [x, y], way, breadth }: Spot): Piece {
  function sized(along: number, across: number, radius?: number): Box {
    const [width, height] = way === 'x' ? [along, across] : [across, along];
    return boxOnBoard([x - (width >> 1), y - (height >> 1)], [width, height], radius);
  }
  const span = Math.min(breadth, WIDEST_MACHINE);
  const period = USUAL_PERIOD;
  switch (kind) {
    case 'block':
      return { kind, box: sized(16, 16) };
    case 'bumper':
      return { kind, box: sized(16, 16, ROUND) };
    case 'water':
    case 'sand':
      return { kind, box: sized(32, 20, 8) };
    case 'slope':
      return { kind, box: sized(32, span), down: way === 'x' ? 0 : 90 };
    case 'pipe': {
      const [left, top, right, bottom] = sized(33, 1);
      return { kind, from: [left, top], to: [right, bottom] };
    }
    case 'windmill':
    case 'drawbridge':
      return { kind, box: sized(28, span), period, way };
    case 'roulette': {
      const side = Math.max(17, Math.min(span - 2, 41));
      return { kind, box: sized(side, side), period };
    }
    case 'bear':
      return { kind, box: sized(18, span), period };
  }
}

function spotOn(floor: Box, along: number, across: number): Spot {
  const [width, height] = [widthOf(floor), heightOf(floor)];
  const way = width >= height ? 'x' : 'y';
  const [xShare, yShare] = way === 'x' ? [along, across] : [across, along];
  const at: Point = [floor[0] + Math.floor(width * xShare), floor[1] + Math.floor(height * yShare)];
  return { at, way, breadth: Math.min(width, height) };
}

const extentOf = (piece: Piece): Box =>
  piece.kind === 'pipe' ? [...piece.from, ...piece.to] : piece.box;

/** A new piece, on the freest stretch of floor, and off the tee and the cup if it can be. */
export function newPiece(hole: Hole, kind: PieceKind): Piece {
  const taken = partsOf(hole)
    .filter(({ type }) => type !== 'floor')
    .map((part) => boxOf({ hole, part }));
  const choices = ACROSS.flatMap((across) =>
    ALONG.flatMap((along) =>
      hole.field.map((floor) => pieceAt(kind, spotOn(floor, along, across))),
    ),
  );
  const isClearOf = (piece: Piece, [x, y]: Point): boolean =>
    sharedArea(extentOf(piece), [x, y, x, y], POINT_REACH) === 0;
  const clear = choices.filter((piece) => isClearOf(piece, hole.tee) && isClearOf(piece, hole.cup));
  return leastCrowded(clear.length > 0 ? clear : choices, extentOf, taken, ELBOW_ROOM);
}
