import { type Box, centreOf } from '../../../holes/shape.ts';
import { directionOf, isSideways, type Way } from '../intent.ts';
import { wrapped } from './menu.ts';

/** The next box along the row, or the nearest in the next row, going round at the edges. */
export function neighbour(boxes: readonly Box[], from: number, way: Way): number {
  const here = boxes[from] as Box;
  const tops = [...new Set(boxes.map(([, top]) => top))].sort((a, b) => a - b);
  const down = isSideways(way) ? 0 : directionOf(way);
  const top = tops[wrapped(tops.length, tops.indexOf(here[1]) + down)];
  const row = boxes.filter((box) => box[1] === top);
  const offset = (box: Box): number => Math.abs(centreOf(box)[0] - centreOf(here)[0]);
  const to = isSideways(way)
    ? row[wrapped(row.length, row.indexOf(here) + directionOf(way))]
    : row.toSorted((a, b) => offset(a) - offset(b))[0];
  return boxes.indexOf(to as Box);
}
