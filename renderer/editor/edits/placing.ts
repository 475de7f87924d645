import type { Hole, Piece, PieceKind } from '../../../holes/hole.ts';
import { type Box, centreOf, heightOf, type Point, widthOf } from '../../../holes/shape.ts';
import type { Spot } from '../../minigolf/pieces/controls.ts';
import { looksOf } from '../../minigolf/pieces/looks.ts';
import { boxOf, POINT_REACH, partsOf } from './parts.ts';
import { boxOnBoard } from './reshape.ts';

const WIDEST_MACHINE = 72;
const ELBOW_ROOM = 12;
const BAY_SIDE = 48;
const BAY_OVERLAP = 16;

/** Shares of a floor's length and breadth at which to look for room, the likeliest first. */
const ALONG = [0.5, 0.3, 0.7, 0.4, 0.6, 0.2, 0.8, 0.1, 0.9];
const ACROSS = [0.5, 0.25, 0.75];

/** A piece that suits its lane: a machine stands right across it. */
export function pieceAt(kind: PieceKind, { at: [x, y], way, breadth }: Spot): Piece {
  function sized(along: number, across: number, radius?: number): Box {
    const [width, height] = way === 'x' ? [along, across] : [across, along];
    return boxOnBoard([x - (width >> 1), y - (height >> 1)], [width, height], radius);
  }
  return looksOf({ kind }).controls.create({ way, span: Math.min(breadth, WIDEST_MACHINE), sized });
}

function sharedArea(a: Box, b: Box, margin: number): number {
  const width = Math.min(a[2] + margin, b[2]) - Math.max(a[0] - margin, b[0]) + 1;
  const height = Math.min(a[3] + margin, b[3]) - Math.max(a[1] - margin, b[1]) + 1;
  return Math.max(0, width) * Math.max(0, height);
}

/** The first of the choices whose box, with a margin round it, covers least of what is taken. */
function leastCrowded<Choice>(
  choices: readonly Choice[],
  boxOf: (choice: Choice) => Box,
  taken: readonly Box[],
  margin = 0,
): Choice {
  const crowding = choices
    .map(boxOf)
    .map((box) => taken.reduce((sum, other) => sum + sharedArea(box, other, margin), 0));
  return choices[crowding.indexOf(Math.min(...crowding))] as Choice;
}

function spotOn(floor: Box, along: number, across: number): Spot {
  const [width, height] = [widthOf(floor), heightOf(floor)];
  const way = width >= height ? 'x' : 'y';
  const [xShare, yShare] = way === 'x' ? [along, across] : [across, along];
  const at: Point = [floor[0] + Math.floor(width * xShare), floor[1] + Math.floor(height * yShare)];
  return { at, way, breadth: Math.min(width, height) };
}

/** The box round all of a piece's handles. */
function extentOf(piece: Piece): Box {
  return looksOf(piece)
    .controls.handles.map((handle) => handle.boxOf(piece))
    .reduce((a, b) => [
      Math.min(a[0], b[0]),
      Math.min(a[1], b[1]),
      Math.max(a[2], b[2]),
      Math.max(a[3], b[3]),
    ]);
}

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

/** A bay that sticks out of the middle of some floor's side, wherever it adds most. */
export function newFloor({ field }: Hole): Box {
  const bays = field.flatMap((floor) => {
    const [left, top, right, bottom] = floor;
    const [x, y] = centreOf(floor);
    const [outside, half] = [BAY_SIDE - BAY_OVERLAP, BAY_SIDE / 2];
    const corners: Point[] = [
      [x - half, top - outside],
      [x - half, bottom + 1 - BAY_OVERLAP],
      [left - outside, y - half],
      [right + 1 - BAY_OVERLAP, y - half],
    ];
    return corners.map((corner) => boxOnBoard(corner, [BAY_SIDE, BAY_SIDE]));
  });
  return leastCrowded(bays, (bay) => bay, field);
}
