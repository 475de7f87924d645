import type { Furniture, ShapedRoom } from '../generators/build-hole.ts';
import type { Lane } from '../generators/lane.ts';
import { spotIn } from '../generators/site.ts';
import type { Box, Point } from '../shape.ts';
import { block } from './options.ts';
import { type FigurePlan, figure } from './rails.ts';

// Floor and blocks are boxes, so a slanted side is a flight of steps. A rail along it hides the
// steps, and is what the ball meets.

type Run = readonly [left: number, right: number];

/** The pixels that a polygon covers, half a row below row y. */
function runsAt(corners: readonly Point[], y: number): Run[] {
  const crossings = corners
    .flatMap(([x1, y1], index) => {
      const [x2, y2] = corners.at(index - 1) ?? [x1, y1];
      return y1 > y === y2 > y ? [] : [Math.round(x1 + ((x2 - x1) * (y + 0.5 - y1)) / (y2 - y1))];
    })
    .sort((a, b) => a - b);
  return crossings.flatMap((left, index): Run[] =>
    index % 2 ? [] : [[left, crossings[index + 1] ?? left]],
  );
}

/** The boxes that fill a figure. Runs that line up are one box. */
function fillOf(lane: Lane, plan: FigurePlan): Box[] {
  const [x, y] = spotIn(lane, plan);
  const corners = plan.points.map(([dx, dy]): Point => [x + dx, y + dy]);
  const rows = corners.map(([, row]) => row);
  const boxes: [left: number, top: number, right: number, bottom: number][] = [];
  for (let row = Math.min(...rows); row < Math.max(...rows); row++) {
    for (const [left, right] of runsAt(corners, row)) {
      const above = boxes.find((box) => box[0] === left && box[2] === right && box[3] === row - 1);
      if (above) above[3] = row;
      else boxes.push([left, row, right, row]);
    }
  }
  return boxes;
}

/** Floor in the shape of a figure. The way in is any side that has no rail. */
export const railedRoom =
  (plan: FigurePlan): ShapedRoom =>
  (lane) => ({ field: fillOf(lane, plan), pieces: [...figure(plan)(lane)] });

/** An obstacle in the shape of a figure. */
export const solidFigure =
  (plan: FigurePlan): Furniture =>
  (lane) => [
    ...fillOf(lane, plan).map((box) => block(box, plan)),
    ...figure({ ...plan, closed: true })(lane),
  ];
