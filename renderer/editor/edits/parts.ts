import type { Hole, Piece, PieceKind } from '../../../holes/hole.ts';
import { type Box, covers, type Point } from '../../../holes/shape.ts';

/** Something on a hole that can be chosen and moved. Each end of a pipe is a part of its own. */
export type Part =
  | { readonly type: 'tee' | 'cup' }
  | { readonly type: 'floor'; readonly index: number }
  | { readonly type: 'piece'; readonly index: number; readonly isExit?: boolean };

/** A hole, and the part of it that is chosen. Every edit turns one of these into the next. */
export type Work = { readonly hole: Hole; readonly part: Part };

export type PartKind = PieceKind | 'tee' | 'cup' | 'floor';

export const KIND_NAMES: Readonly<Record<PartKind, string>> = {
  tee: 'Tee',
  cup: 'Cup',
  floor: 'Floor',
  block: 'Block',
  bumper: 'Bumper',
  water: 'Water',
  sand: 'Sand',
  slope: 'Slope',
  pipe: 'Pipe',
  windmill: 'Windmill',
  drawbridge: 'Bridge',
  roulette: 'Roulette',
  bear: 'Bear',
};

/** How far from a tee, a cup or a pipe's end a click still takes hold of it. */
export const POINT_REACH = 5;

export const pieceOf = ({ hole, part }: Work): Piece | undefined =>
  part.type === 'piece' ? hole.pieces[part.index] : undefined;

export const kindOf = (work: Work): PartKind => pieceOf(work)?.kind ?? (work.part.type as PartKind);

export const isExit = ({ part }: Work): boolean => part.type === 'piece' && part.isExit === true;

export const nameOf = (work: Work): string =>
  isExit(work) ? 'Pipe exit' : KIND_NAMES[kindOf(work)];

export const hasSize = (work: Work): boolean => !['tee', 'cup', 'pipe'].includes(kindOf(work));

const dot = ([x, y]: Point): Box => [x, y, x, y];

/** A part with no size is a box of one pixel, so that everything moves in the same way. */
export function boxOf(work: Work): Box {
  const { hole, part } = work;
  if (part.type === 'floor') return hole.field[part.index] as Box;
  const piece = pieceOf(work);
  if (!piece) return dot(part.type === 'tee' ? hole.tee : hole.cup);
  if (piece.kind === 'pipe') return dot(isExit(work) ? piece.to : piece.from);
  return piece.box;
}

export function withPiece({ hole, part }: Work, piece: Piece): Work {
  if (part.type !== 'piece') return { hole, part };
  return { part, hole: { ...hole, pieces: hole.pieces.with(part.index, piece) } };
}

export function withBox(work: Work, box: Box): Work {
  const { hole, part } = work;
  const point: Point = [box[0], box[1]];
  if (part.type === 'floor')
    return { part, hole: { ...hole, field: hole.field.with(part.index, box) } };
  const piece = pieceOf(work);
  if (!piece) return { part, hole: { ...hole, [part.type]: point } };
  if (piece.kind !== 'pipe') return withPiece(work, { ...piece, box });
  return withPiece(work, { ...piece, [isExit(work) ? 'to' : 'from']: point });
}

/** In the order in which Tab visits them. */
export const partsOf = ({ pieces, field }: Hole): Part[] => [
  { type: 'tee' },
  { type: 'cup' },
  ...pieces.flatMap(({ kind }, index): Part[] => [
    { type: 'piece', index },
    ...(kind === 'pipe' ? [{ type: 'piece', index, isExit: true } as const] : []),
  ]),
  ...field.map((_, index): Part => ({ type: 'floor', index })),
];

export const isSamePart = (a: Part, b: Part): boolean => JSON.stringify(a) === JSON.stringify(b);

export function nextPart({ hole, part }: Work, step: 1 | -1): Part {
  const parts = partsOf(hole);
  const index = parts.findIndex((other) => isSamePart(other, part));
  return parts.at((index + step) % parts.length) ?? part;
}

/** What a click lands on: the small things first, then whatever is painted on top. */
export function partAt(hole: Hole, [x, y]: Point): Part | undefined {
  const works = partsOf(hole).map((part) => ({ hole, part }));
  const isNear = ([left, top]: Box): boolean => Math.hypot(left - x, top - y) <= POINT_REACH + 1;
  const under = works.filter((work) => hasSize(work) && covers(boxOf(work), x, y));
  return (
    works.find((work) => !hasSize(work) && isNear(boxOf(work))) ??
    under.findLast(({ part }) => part.type === 'piece') ??
    under.at(-1)
  )?.part;
}
