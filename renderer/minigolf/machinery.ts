import type { Hole, Piece } from '../../holes/hole.ts';
import { onceFor } from '../core/remember.ts';
import { rulesOf } from './pieces/rules.ts';

// A hole's moving pieces, taken together.

export const isMovingPiece = (piece: Piece): boolean => rulesOf(piece).timing !== undefined;

const commonDivisor = (a: number, b: number): number => (b === 0 ? a : commonDivisor(b, a % b));

const periodsOn = ({ pieces }: Hole): number[] => [
  ...new Set(pieces.map((piece) => rulesOf(piece).timing?.periodOf(piece) ?? 1)),
];

/** Ticks until every piece is back where it began: 1 on a still hole. */
export const cycleOf = (hole: Hole): number =>
  periodsOn(hole).reduce((cycle, period) => (cycle * period) / commonDivisor(cycle, period), 1);

const inOrder = (ticks: readonly number[]): number[] => [...new Set(ticks)].sort((a, b) => a - b);

export const everyTick = onceFor((hole: Hole): readonly number[] => [
  ...Array(cycleOf(hole)).keys(),
]);

const MOMENTS = 12;

const ticksApart = (stride: number, cycle: number): number[] =>
  inOrder(
    Array.from({ length: MOMENTS }, (_, index) => Math.floor((index * stride) / MOMENTS) % cycle),
  );

/** Twelve ticks spread over the whole cycle. They may all find a quick piece in the same state. */
export const evenTicks = onceFor((hole: Hole): readonly number[] =>
  ticksApart(cycleOf(hole), cycleOf(hole)),
);

/** The longest part of a period on which none of these ticks falls, as a share of it. */
function widestGap(ticks: readonly number[], period: number): number {
  const phases = inOrder(ticks.map((tick) => tick % period));
  return (
    Math.max(...phases.map((phase, index) => (phases[index + 1] ?? period) - phase - 1)) / period
  );
}

/** The moments worth waiting for: up to twelve, as evenly spread over each piece's period as can be. */
export const ticksToTry = onceFor((hole: Hole): readonly number[] => {
  const [periods, cycle] = [periodsOn(hole), cycleOf(hole)];
  const unevenness = (ticks: readonly number[]): number =>
    periods.reduce((sum, period) => sum + widestGap(ticks, period) * widestGap(ticks, period), 0);
  let best = evenTicks(hole);
  let least = unevenness(best);
  for (let apart = 1; apart <= cycle / 2; apart++) {
    const ticks = ticksApart(apart * MOMENTS, cycle);
    if (unevenness(ticks) < least) [best, least] = [ticks, unevenness(ticks)];
  }
  return best;
});

/** The hole as a stroke at tick 0 would find it if it were perfectly timed for every piece. */
export const heldOpen = onceFor((hole: Hole): Hole => {
  if (!hole.pieces.some(isMovingPiece)) return hole;
  const pieces = hole.pieces.flatMap((piece) => rulesOf(piece).timing?.heldOpen(piece) ?? piece);
  return { ...hole, pieces };
});
