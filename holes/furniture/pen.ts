import type { Furniture } from '../generators/build-hole.ts';
import { type Bearing, turned } from '../generators/heading.ts';
import { boxFrom, centred, type Position, siteAt } from '../generators/site.ts';
import { block, type Painted } from './block.ts';

export type PenPlan = Position &
  Painted & {
    /** The side that has no wall. */
    readonly opens: Bearing;
    /** Of the square floor inside. */
    readonly size: number;
    readonly thickness?: number;
  };

/** Three walls round a position: a shelter for the cup, or a trap. */
export const pen =
  (plan: PenPlan): Furniture =>
  (lane) => {
    const { opens, size, thickness = 6 } = plan;
    const middle = siteAt(lane, plan);
    const outwards = { ...middle, heading: turned(middle.heading, opens) };
    const [from, to] = centred(size);
    return [
      boxFrom(outwards, [from - thickness, from - 1], [from - thickness, to + thickness]),
      boxFrom(outwards, [from, to], [from - thickness, from - 1]),
      boxFrom(outwards, [from, to], [to + 1, to + thickness]),
    ].map((box, index) => block(box, plan, index));
  };
