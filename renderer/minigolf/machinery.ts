import type { Hole, Piece, PieceOf } from '../../holes/hole.ts';
import { type Box, centreOf, heightOf, type Point, widthOf } from '../../holes/shape.ts';

// Where each moving piece is at a tick of the hole's clock. The ball and the painters both ask here.

export type MovingPiece = Extract<Piece, { period: number }>;
export type Passage = PieceOf<'windmill' | 'drawbridge'>;

export const USUAL_GAP = 20;
/** How far from his middle the bear can snatch. */
export const BEAR_REACH = 8;

export const isMovingPiece = (piece: Piece): piece is MovingPiece => 'period' in piece;

/** How far through its period a piece is, in whole degrees. */
export const cycleAngle = ({ period, phase = 0 }: MovingPiece, tick: number): number =>
  Math.floor((((tick + phase) % period) * 360) / period);

/** A door or bridge is shut for the last 40 % of its period. */
export const SHUTS_AT = 216;
export const isShut = (piece: Passage, tick: number): boolean =>
  cycleAngle(piece, tick) >= SHUTS_AT;

/** Unless the piece says otherwise, the ball goes through the short way. */
export const wayOf = ({ way, box }: Passage): 'x' | 'y' =>
  way ?? (widthOf(box) <= heightOf(box) ? 'x' : 'y');

/** The windmill's tunnel, or the drawbridge's deck. */
export function passageOf(piece: Passage): Box {
  const [left, top, right, bottom] = piece.box;
  const isAlongX = wayOf(piece) === 'x';
  const across = isAlongX ? heightOf(piece.box) : widthOf(piece.box);
  const side = Math.max(0, (across - (piece.gap ?? USUAL_GAP)) >> 1);
  return isAlongX
    ? [left, top + side, right, bottom - side]
    : [left + side, top, right - side, bottom];
}

export const wheelRadius = ({ box }: PieceOf<'roulette'>): number =>
  (Math.min(widthOf(box), heightOf(box)) - 1) >> 1;

/** The two ends of the bear's walk, along his box's longer side. */
export function beatOf({ box }: PieceOf<'bear'>): readonly [Point, Point] {
  const [x, y] = centreOf(box);
  const half = Math.max(0, ((Math.max(widthOf(box), heightOf(box)) - 1) >> 1) - BEAR_REACH);
  return widthOf(box) >= heightOf(box)
    ? [
        [x - half, y],
        [x + half, y],
      ]
    : [
        [x, y - half],
        [x, y + half],
      ];
}

export function bearAt(bear: PieceOf<'bear'>, tick: number): Point {
  const [start, end] = beatOf(bear);
  const out = 180 - Math.abs(180 - cycleAngle(bear, tick));
  return [
    start[0] + Math.floor(((end[0] - start[0]) * out) / 180),
    start[1] + Math.floor(((end[1] - start[1]) * out) / 180),
  ];
}

const commonDivisor = (a: number, b: number): number => (b === 0 ? a : commonDivisor(b, a % b));

/** Ticks until every piece is back where it began: 1 on a still hole. */
export const cycleOf = (hole: Hole): number =>
  hole.pieces
    .filter(isMovingPiece)
    .reduce((cycle, { period }) => (cycle * period) / commonDivisor(cycle, period), 1);

/** The moments worth waiting for: twelve, evenly spaced, or just one on a still hole. */
export function ticksToTry(hole: Hole): number[] {
  const cycle = cycleOf(hole);
  return [...new Set(Array.from({ length: 12 }, (_, index) => Math.floor((index * cycle) / 12)))];
}
