import type { Hole, Piece } from '../../holes/hole.ts';
import { onceFor } from '../core/remember.ts';
import { rulesOf } from './pieces/rules.ts';

// A hole's moving pieces, taken together.

export const isMovingPiece = (piece: Piece): boolean => rulesOf(piece).timing !== undefined;

const commonDivisor = (a: number, b: number): number => (b === 0 ? a : commonDivisor(b, a % b));

/** Ticks until every piece is back where it began: 1 on a still hole. */
export const cycleOf = (hole: Hole): number =>
  hole.pieces
    .map((piece) => rulesOf(piece).timing?.periodOf(piece) ?? 1)
    .reduce((cycle, period) => (cycle * period) / commonDivisor(cycle, period), 1);

/** The moments worth waiting for: twelve, evenly spaced, or just one on a still hole. */
export const ticksToTry = onceFor((hole: Hole): readonly number[] => {
  const cycle = cycleOf(hole);
  return [...new Set(Array.from({ length: 12 }, (_, index) => Math.floor((index * cycle) / 12)))];
});

/** The hole as a stroke at tick 0 would find it if it were perfectly timed for every piece. */
export const heldOpen = onceFor((hole: Hole): Hole => {
  if (!hole.pieces.some(isMovingPiece)) return hole;
  const pieces = hole.pieces.flatMap((piece) => rulesOf(piece).timing?.heldOpen(piece) ?? piece);
  return { ...hole, pieces };
});
