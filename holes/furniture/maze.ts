import type { Furniture } from '../generators/build-hole.ts';
import { boxFrom, type Reach, type Stretch, siteAt } from '../generators/site.ts';
import { block, type Painted, USUAL_THICKNESS } from './options.ts';

type MazePlan = Stretch &
  Painted & {
    /**
     * A drawing in `|`, `-` and `+`, with the tee to its left and the left board above it. It is
     * stretched to fill the lane from board to board, and must lie within one leg.
     */
    readonly walls: readonly string[];
    readonly thickness?: number;
  };

const runsIn = (line: string, wall: RegExp): Reach[] =>
  Array.from(line.matchAll(wall), (run) => [run.index, run.index + run[0].length - 1]);

export const maze =
  (plan: MazePlan): Furniture =>
  (lane) => {
    const { walls, from, to, leg, thickness = USUAL_THICKNESS } = plan;
    const entrance = siteAt(lane, { leg, along: from });
    const [exitX, exitY] = siteAt(lane, { leg, along: to }).spot;
    const length = Math.abs(exitX - entrance.spot[0]) + Math.abs(exitY - entrance.spot[1]);
    const columns = Math.max(...walls.map((row) => row.length));

    const scaled = ([first, last]: Reach, count: number, [start, end]: Reach): Reach => {
      const pitch = (end - start + 1 - thickness) / Math.max(count - 1, 1);
      return [start + Math.round(first * pitch), start + Math.round(last * pitch) + thickness - 1];
    };
    const wall = (along: Reach, across: Reach) =>
      boxFrom(
        entrance,
        scaled(along, columns, [0, length]),
        scaled(across, walls.length, entrance.boards),
      );

    const lengthways = walls.flatMap((line, row) =>
      runsIn(line, /[-+]{2,}/g).map((run) => wall(run, [row, row])),
    );
    const crossways = Array.from({ length: columns }, (_, column) => {
      const line = walls.map((row) => row[column] ?? ' ').join('');
      return runsIn(line, /[|+]{2,}/g).map((run) => wall([column, column], run));
    }).flat();
    return [...lengthways, ...crossways].map((box, index) => block(box, plan, index));
  };
