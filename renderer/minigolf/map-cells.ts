import type { Hole, Piece } from '../../holes/hole.ts';
import { type Box, centreOf, forEachRow, type Point, SCREEN } from '../../holes/shape.ts';
import {
  BEAR_BEAT,
  BUMPER,
  CELL_COUNT,
  COLUMNS,
  CUP,
  CUP_HEART,
  DECK,
  DOOR,
  isLineClear,
  isOpen,
  PIPE,
  placeOf,
  pointOf,
  SAND,
  SLOPE,
  SOLID,
  WATER,
  WHEEL,
} from './cells.ts';
import { BEAR_REACH, beatOf, passageOf, wheelRadius } from './machinery.ts';

export const CUP_RADIUS = 4;
export const PIPE_MOUTH = 4;

export type CellMap = {
  readonly cells: Uint8Array;
  /** For each cell, the index of the piece that made its ground. */
  readonly owners: Uint8Array;
};

type Visit = (place: number) => void;

function forEachIn(box: Box, visit: Visit): void {
  forEachRow(box, (left, right, y) => {
    if (y < 0 || y > SCREEN[3]) return;
    for (let x = Math.max(left, 0); x <= Math.min(right, SCREEN[2]); x++) visit(y * COLUMNS + x);
  });
}

export function forEachWithin([x, y]: Point, radius: number, visit: Visit): void {
  for (let dy = -radius; dy <= radius; dy++) {
    const reach = Math.floor(Math.sqrt(radius * radius - dy * dy));
    forEachIn([x - reach, y + dy, x + reach, y + dy], visit);
  }
}

/** Every centre from which the ball, a 5x5 square without its corners, touches the box. */
function forEachTouching(box: Box, visit: Visit): void {
  forEachRow(box, (left, right, y) => {
    forEachIn([left - 2, y - 1, right + 2, y + 1], visit);
    forEachIn([left - 1, y - 2, right + 1, y - 2], visit);
    forEachIn([left - 1, y + 2, right + 1, y + 2], visit);
  });
}

/** 1 wherever there is floor: the field, less its blocks and the walls of its windmills. */
function mapFloor(hole: Hole): Uint8Array {
  const floor = new Uint8Array(CELL_COUNT);
  const lay = (box: Box, value: number): void =>
    forEachRow(box, (left, right, y) =>
      floor.fill(value, y * COLUMNS + left, y * COLUMNS + right + 1),
    );
  for (const box of hole.field) lay(box, 1);
  for (const piece of hole.pieces) {
    if (piece.kind === 'block' || piece.kind === 'bumper') lay(piece.box, 0);
    if (piece.kind !== 'windmill') continue;
    const [left, top, right, bottom] = piece.box;
    const tunnel = passageOf(piece);
    lay([left, top, right, tunnel[1] - 1], 0);
    lay([left, tunnel[3] + 1, right, bottom], 0);
    lay([left, top, tunnel[0] - 1, bottom], 0);
    lay([tunnel[2] + 1, top, right, bottom], 0);
  }
  return floor;
}

/** All solid, except where the whole ball fits on the floor. */
function mapRoom(floor: Uint8Array): Uint8Array {
  const cells = new Uint8Array(CELL_COUNT).fill(SOLID);
  const three = (place: number): number =>
    (floor[place - 1] ?? 0) & (floor[place] ?? 0) & (floor[place + 1] ?? 0);
  const five = (place: number): number => three(place - 1) & three(place + 1);
  for (let y = 2; y <= SCREEN[3] - 2; y++) {
    for (let place = y * COLUMNS + 2; place < (y + 1) * COLUMNS - 2; place++) {
      const fits =
        floor[place] &&
        five(place) &&
        five(place - COLUMNS) &&
        five(place + COLUMNS) &&
        three(place - 2 * COLUMNS) &&
        three(place + 2 * COLUMNS);
      if (fits) cells[place] = 0;
    }
  }
  return cells;
}

function layPiece({ cells, owners }: CellMap, piece: Piece, index: number): void {
  const ground =
    (kind: number): Visit =>
    (place) => {
      if (!isOpen(cells[place] ?? SOLID)) return;
      cells[place] = kind | ((cells[place] ?? 0) & BEAR_BEAT);
      owners[place] = index;
    };
  switch (piece.kind) {
    case 'block':
      break;
    case 'bumper':
      forEachTouching(piece.box, (place) => cells.fill(SOLID | BUMPER, place, place + 1));
      break;
    case 'sand':
    case 'water':
    case 'slope':
      forEachIn(piece.box, ground({ sand: SAND, water: WATER, slope: SLOPE }[piece.kind]));
      break;
    case 'pipe':
      // A pipe that leads into a wall takes no ball.
      if (isOpen(cells[placeOf(piece.to)] ?? SOLID))
        forEachWithin(piece.from, PIPE_MOUTH, ground(PIPE));
      break;
    case 'windmill':
      forEachTouching(passageOf(piece), ground(DOOR));
      break;
    case 'drawbridge':
      forEachIn(piece.box, ground(WATER));
      forEachIn(passageOf(piece), ground(DECK));
      break;
    case 'roulette':
      forEachWithin(centreOf(piece.box), wheelRadius(piece), ground(WHEEL));
      break;
    case 'bear': {
      const [[left, top], [right, bottom]] = beatOf(piece);
      forEachIn(
        [left - BEAR_REACH, top - BEAR_REACH, right + BEAR_REACH, bottom + BEAR_REACH],
        (place) => flag(cells, place, BEAR_BEAT),
      );
    }
  }
}

function flag(cells: Uint8Array, place: number, flags: number): void {
  const cell = cells[place] ?? SOLID;
  if (isOpen(cell)) cells[place] = cell | flags;
}

/** Collision reads this and never the picture, so decoration cannot change play. */
export function mapCells(hole: Hole, cupRadius: number, heartRadius: number): CellMap {
  const map = { cells: mapRoom(mapFloor(hole)), owners: new Uint8Array(CELL_COUNT) };
  const { cells } = map;
  hole.pieces.forEach((piece, index) => {
    layPiece(map, piece, index);
  });
  forEachWithin(hole.cup, cupRadius, (place) => {
    const [x, y] = pointOf(place);
    const squared = (x - hole.cup[0]) ** 2 + (y - hole.cup[1]) ** 2;
    // A widened cup must not reach through a wall.
    if (squared > CUP_RADIUS ** 2 && !isLineClear(cells, [x, y], hole.cup, isOpen)) return;
    flag(cells, place, squared <= heartRadius ** 2 ? CUP | CUP_HEART : CUP);
  });
  return map;
}
