import type { Furniture } from '../generators/build-hole.ts';
import { type Bearing, turned } from '../generators/heading.ts';
import { boxFrom, centred, type Position, siteAt } from '../generators/site.ts';
import { block, type Painted } from './block.ts';

export type PyramidPlan = Position &
  Painted & {
    /** Where its tip points. The position is the middle of its base. */
    readonly points: Bearing;
    readonly base: number;
    readonly steps: number;
    /** The height of each step. */
    readonly rise?: number;
  };

/** Steps that narrow to a tip. */
export const pyramid =
  (plan: PyramidPlan): Furniture =>
  (lane) => {
    const { points, base, steps, rise = 6 } = plan;
    const foot = siteAt(lane, plan);
    const upwards = { ...foot, heading: turned(foot.heading, points) };
    const tread = Math.floor(base / (2 * steps));
    return Array.from({ length: steps }, (_, step) => {
      const across = centred(base - 2 * tread * step);
      return block(boxFrom(upwards, [step * rise, (step + 1) * rise - 1], across), plan, step);
    });
  };
