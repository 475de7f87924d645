import {
  type Box,
  clamp,
  heightOf,
  PLAYGROUND,
  type Point,
  widthOf,
} from '../../../holes/shape.ts';
import { LEAST_ROOMY_SIDE } from '../../minigolf/pieces/controls.ts';
import { looksOf } from '../../minigolf/pieces/looks.ts';
import { boxOf, handleOn, hasSize, pieceOf, type Work, withBox, withPiece } from './parts.ts';

/** A corner of a box, as the signs of its x and y from the middle. */
export type Corner = readonly [x: -1 | 1, y: -1 | 1];
export const CORNERS: readonly Corner[] = [
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
];

const [LEFT, TOP, RIGHT, BOTTOM] = PLAYGROUND;

/** The box of this size that is nearest to `at` and all on the board. */
export function boxOnBoard([x, y]: Point, [wide, tall]: Point, radius?: number): Box {
  const width = Math.min(wide, widthOf(PLAYGROUND));
  const height = Math.min(tall, heightOf(PLAYGROUND));
  const left = clamp(x, LEFT, RIGHT + 1 - width);
  const top = clamp(y, TOP, BOTTOM + 1 - height);
  const [right, bottom] = [left + width - 1, top + height - 1];
  return radius ? [left, top, right, bottom, radius] : [left, top, right, bottom];
}

export function move(work: Work, [dx, dy]: Point): Work {
  const box = boxOf(work);
  return withBox(
    work,
    boxOnBoard([box[0] + dx, box[1] + dy], [widthOf(box), heightOf(box)], box[4]),
  );
}

const leastSideOf = (work: Work): number => handleOn(work)?.leastSide ?? LEAST_ROOMY_SIDE;

/** Grows to the right and downwards, and the other way once it meets the edge of the board. */
export function grow(work: Work, [dx, dy]: Point): Work {
  if (!hasSize(work)) return work;
  const box = boxOf(work);
  const grown = (side: number, by: number): number =>
    Math.max(side + by, Math.min(side, leastSideOf(work)));
  const size: Point = [grown(widthOf(box), dx), grown(heightOf(box), dy)];
  return withBox(work, boxOnBoard([box[0], box[1]], size, box[4]));
}

/** Pulls one corner, while the opposite one stays where it is. */
export function pullCorner(work: Work, [xSign, ySign]: Corner, [dx, dy]: Point): Work {
  const box = boxOf(work);
  const [left, top, right, bottom, radius] = box;
  const pulled = (side: number, by: number, room: number): number =>
    Math.max(Math.min(side + by, room), Math.min(side, leastSideOf(work)));
  const width = pulled(widthOf(box), dx * xSign, 1 + (xSign > 0 ? RIGHT - left : right - LEFT));
  const height = pulled(heightOf(box), dy * ySign, 1 + (ySign > 0 ? BOTTOM - top : bottom - TOP));
  const at: Point = [xSign > 0 ? left : right + 1 - width, ySign > 0 ? top : bottom + 1 - height];
  return withBox(work, boxOnBoard(at, [width, height], radius));
}

/** A quarter turn clockwise, which takes any direction that a piece has round with it. */
export function turn(work: Work): Work {
  if (!hasSize(work)) return work;
  const before = boxOf(work);
  const [width, height] = [widthOf(before), heightOf(before)];
  // Rounded towards zero, so that two turns bring the box back to where it was.
  const shift = Math.trunc((width - height) / 2);
  const box = boxOnBoard([before[0] + shift, before[1] - shift], [height, width], before[4]);
  const piece = pieceOf(work);
  const turned = piece && looksOf(piece).controls.turned?.(piece);
  return withBox(turned ? withPiece(work, turned) : work, box);
}
