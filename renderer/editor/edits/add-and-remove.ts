import { type Hole, MAX_PIECES, type Piece, type PieceKind } from '../../../holes/hole.ts';
import { type Box, centreOf, type Point } from '../../../holes/shape.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { leastCrowded } from './least-crowded.ts';
import { newPiece } from './new-piece.ts';
import { boxOf, pieceOf, type Work } from './parts.ts';
import { boxOnBoard, move } from './reshape.ts';

export type Addable = PieceKind | 'floor';

const BAY_SIDE = 48;
const BAY_OVERLAP = 16;
const COPY_OFFSET = 8;

function addPiece(hole: Hole, piece: Piece): Result<Work> {
  const index = hole.pieces.length;
  if (index >= MAX_PIECES) return fail({ cause: 'tooManyPieces', most: MAX_PIECES });
  return ok({ hole: { ...hole, pieces: [...hole.pieces, piece] }, part: { type: 'piece', index } });
}

function addFloor(hole: Hole, box: Box): Result<Work> {
  const index = hole.field.length;
  if (index >= MAX_PIECES) return fail({ cause: 'tooManyFloors', most: MAX_PIECES });
  return ok({ hole: { ...hole, field: [...hole.field, box] }, part: { type: 'floor', index } });
}

/** A bay that sticks out of the middle of some floor's side, wherever it adds most. */
function newFloor({ field }: Hole): Box {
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

export const add = ({ hole }: Work, kind: Addable): Result<Work> =>
  kind === 'floor' ? addFloor(hole, newFloor(hole)) : addPiece(hole, newPiece(hole, kind));

export const isFixture = ({ part }: Work): boolean => part.type === 'tee' || part.type === 'cup';

const justOne = (work: Work): Result<Work> =>
  fail({ cause: work.part.type === 'tee' ? 'onlyOneTee' : 'onlyOneCup' });

/** The copy lies a little off the original, so that both show. */
export function copy(work: Work): Result<Work> {
  if (isFixture(work)) return justOne(work);
  const piece = pieceOf(work);
  const added = piece ? addPiece(work.hole, piece) : addFloor(work.hole, boxOf(work));
  return added.ok ? ok(move(added.value, [COPY_OFFSET, COPY_OFFSET])) : added;
}

export function remove(work: Work): Result<Work> {
  const { hole, part } = work;
  if (!('index' in part)) return justOne(work);
  const index = Math.max(0, part.index - 1);
  if (part.type === 'floor') {
    if (hole.field.length === 1) return fail({ cause: 'lastFloor' });
    const field = hole.field.toSpliced(part.index, 1);
    return ok({ hole: { ...hole, field }, part: { type: 'floor', index } });
  }
  const pieces = hole.pieces.toSpliced(part.index, 1);
  return ok({
    hole: { ...hole, pieces },
    part: pieces.length > 0 ? { type: 'piece', index } : { type: 'tee' },
  });
}
