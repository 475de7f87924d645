import { type Hole, MAX_PIECES, type Piece, type PieceKind } from '../../../holes/hole.ts';
import type { Box } from '../../../holes/shape.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { looksOf, PIECE_KINDS } from '../../minigolf/pieces/looks.ts';
import { boxOf, PART_NAMES, pieceOf, type Work } from './parts.ts';
import { newFloor, newPiece } from './placing.ts';
import { move } from './reshape.ts';

export type Addable = PieceKind | 'floor';

export const SHELVES = ['Walls', 'Ground', 'Gadgets', 'Hole'] as const;
export type Shelf = (typeof SHELVES)[number];

type Offer = {
  readonly kind: Addable;
  readonly name: string;
  readonly note: string;
  readonly shelf: Shelf;
};

const WALLS = ['block', 'bumper', 'cushion', 'rail', 'ornament'];
const GROUNDS = ['sand', 'water', 'ice', 'slope', 'bowl', 'mound'];

const shelfOf = (kind: PieceKind): Shelf =>
  WALLS.includes(kind) ? 'Walls' : GROUNDS.includes(kind) ? 'Ground' : 'Gadgets';

const UNSORTED: readonly Offer[] = [
  ...PIECE_KINDS.map((kind) => {
    const { name, note } = looksOf({ kind });
    return { kind, name, note, shelf: shelfOf(kind) };
  }),
  { kind: 'floor', name: PART_NAMES.floor, note: 'More room to play on.', shelf: 'Hole' },
];

/** All that can be added, in the palette's order. */
export const OFFERS = SHELVES.flatMap((shelf) => UNSORTED.filter((offer) => offer.shelf === shelf));

const COPY_OFFSET = 8;

function addPiece(hole: Hole, piece: Piece): Result<Work> {
  const index = hole.pieces.length;
  if (index >= MAX_PIECES) return fail({ cause: 'tooManyPieces', most: MAX_PIECES });
  return ok({
    hole: { ...hole, pieces: [...hole.pieces, piece] },
    part: { type: 'piece', index, handle: 0 },
  });
}

function addFloor(hole: Hole, box: Box): Result<Work> {
  const index = hole.field.length;
  if (index >= MAX_PIECES) return fail({ cause: 'tooManyFloors', most: MAX_PIECES });
  return ok({ hole: { ...hole, field: [...hole.field, box] }, part: { type: 'floor', index } });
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
    part: pieces.length > 0 ? { type: 'piece', index, handle: 0 } : { type: 'tee' },
  });
}
