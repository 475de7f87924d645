import type { Hole, Piece } from '../../../holes/hole.ts';
import { type Box, covers, type Point } from '../../../holes/shape.ts';
import type { Handle } from '../../minigolf/pieces/controls.ts';
import { looksOf } from '../../minigolf/pieces/looks.ts';

/** Something on a hole that can be chosen and moved. Each handle of a piece is a part of its own. */
export type Part =
  | { readonly type: 'tee' | 'cup' }
  | { readonly type: 'floor'; readonly index: number }
  | { readonly type: 'piece'; readonly index: number; readonly handle: number };

/** A hole, and the part of it that is chosen. Every edit turns one of these into the next. */
export type Work = { readonly hole: Hole; readonly part: Part };

export const PART_NAMES = { tee: 'Tee', cup: 'Cup', floor: 'Floor' } as const;

/** How far from a part with no size a click still takes hold of it. */
export const POINT_REACH = 5;

export const pieceOf = ({ hole, part }: Work): Piece | undefined =>
  part.type === 'piece' ? hole.pieces[part.index] : undefined;

/** The chosen piece's handle, if the part is a piece. */
export function handleOn(work: Work): Handle | undefined {
  const [piece, { part }] = [pieceOf(work), work];
  return piece && part.type === 'piece' ? looksOf(piece).controls.handles[part.handle] : undefined;
}

export function nameOf(work: Work): string {
  const { type } = work.part;
  if (type !== 'piece') return PART_NAMES[type];
  return handleOn(work)?.name ?? looksOf(pieceOf(work) as Piece).name;
}

export const hasSize = (work: Work): boolean =>
  work.part.type === 'floor' || handleOn(work)?.leastSide !== undefined;

const dot = ([x, y]: Point): Box => [x, y, x, y];

/** A part with no size is a box of one pixel, so that everything moves in the same way. */
export function boxOf(work: Work): Box {
  const { hole, part } = work;
  if (part.type === 'floor') return hole.field[part.index] as Box;
  const [piece, handle] = [pieceOf(work), handleOn(work)];
  return piece && handle ? handle.boxOf(piece) : dot(part.type === 'tee' ? hole.tee : hole.cup);
}

export function withPiece({ hole, part }: Work, piece: Piece): Work {
  if (part.type !== 'piece') return { hole, part };
  return { part, hole: { ...hole, pieces: hole.pieces.with(part.index, piece) } };
}

export function withBox(work: Work, box: Box): Work {
  const { hole, part } = work;
  if (part.type === 'floor')
    return { part, hole: { ...hole, field: hole.field.with(part.index, box) } };
  const [piece, handle] = [pieceOf(work), handleOn(work)];
  if (piece && handle) return withPiece(work, handle.withBox(piece, box));
  return { part, hole: { ...hole, [part.type]: [box[0], box[1]] } };
}

/** In the order in which Tab visits them. */
export const partsOf = ({ pieces, field }: Hole): Part[] => [
  { type: 'tee' },
  { type: 'cup' },
  ...pieces.flatMap((piece, index) =>
    looksOf(piece).controls.handles.map((_, handle): Part => ({ type: 'piece', index, handle })),
  ),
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
