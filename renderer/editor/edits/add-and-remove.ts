import { cupsOf, type Hole, MAX_PIECES, type Piece } from '../../../holes/hole.ts';
import type { Box, Point } from '../../../holes/shape.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import type { Addable } from './offers.ts';
import { boxOf, pieceOf, type Work, withCups } from './parts.ts';
import { COPY_OFFSET, copyOfPiece, newCup, newFloor, newPiece } from './placing.ts';
import { move } from './reshape.ts';

function addPiece(hole: Hole, place: () => Piece | undefined): Result<Work> {
  const index = hole.pieces.length;
  if (index >= MAX_PIECES) return fail({ cause: 'tooManyPieces', most: MAX_PIECES });
  const piece = place();
  if (!piece) return fail({ cause: 'noRoom' });
  return ok({
    hole: { ...hole, pieces: [...hole.pieces, piece] },
    part: { type: 'piece', index, handle: 0 },
  });
}

function addCup(hole: Hole, near?: Point): Result<Work> {
  const cups = cupsOf(hole);
  if (cups.length > MAX_PIECES) return fail({ cause: 'tooManyCups', most: cups.length });
  const cup = newCup(hole, near);
  if (!cup) return fail({ cause: 'noRoom' });
  return ok({ hole: withCups(hole, [...cups, cup]), part: { type: 'cup', index: cups.length } });
}

function addFloor(hole: Hole, box: Box): Result<Work> {
  const index = hole.field.length;
  if (index >= MAX_PIECES) return fail({ cause: 'tooManyFloors', most: MAX_PIECES });
  return ok({ hole: { ...hole, field: [...hole.field, box] }, part: { type: 'floor', index } });
}

export function add({ hole }: Work, what: Addable): Result<Work> {
  if (what === 'floor') return addFloor(hole, newFloor(hole));
  return what === 'cup' ? addCup(hole) : addPiece(hole, () => newPiece(hole, what));
}

/** The copy lies a little off the original, so that both show. */
export function copy(work: Work): Result<Work> {
  const { hole, part } = work;
  if (part.type === 'tee') return fail({ cause: 'onlyOneTee' });
  if (part.type === 'cup') return addCup(hole, cupsOf(hole)[part.index]);
  const piece = pieceOf(work);
  if (piece) return addPiece(hole, () => copyOfPiece(hole, piece));
  const added = addFloor(hole, boxOf(work));
  return added.ok ? ok(move(added.value, [COPY_OFFSET, COPY_OFFSET])) : added;
}

export function remove({ hole, part }: Work): Result<Work> {
  if (part.type === 'tee') return fail({ cause: 'onlyOneTee' });
  const index = Math.max(0, part.index - 1);
  if (part.type === 'cup') {
    const cups = cupsOf(hole).toSpliced(part.index, 1);
    if (cups.length === 0) return fail({ cause: 'lastCup' });
    return ok({ hole: withCups(hole, cups), part: { type: 'cup', index } });
  }
  if (part.type === 'floor') {
    if (hole.field.length === 1) return fail({ cause: 'lastFloor' });
    const field = hole.field.toSpliced(part.index, 1);
    return ok({ hole: { ...hole, field }, part: { type: 'floor', index } });
  }
  const pieces = hole.pieces.toSpliced(part.index, 1);
  return ok({
    hole: { ...hole, pieces },
    part: pieces.length > 0 ? { type: 'piece', index, handle: 0 } : { type: 'tee' },
  });
}
