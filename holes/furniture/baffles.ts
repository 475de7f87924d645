import type { Furniture } from '../generators/build-hole.ts';
import type { Side } from '../generators/heading.ts';
import { boxFrom, centred, type Reach, siteAt } from '../generators/site.ts';
import { block, type Painted, USUAL_THICKNESS } from './block.ts';
import { type Stretch, spreadOver } from './stretch.ts';

export type BafflesPlan = Stretch &
  Painted & {
    readonly count: number;
    /** The share of the lane's width that each one shuts. */
    readonly reach?: number;
    /** The boards that they stand on, in turn. */
    readonly sides?: readonly Side[];
    readonly thickness?: number;
  };

/** Walls that jut from the boards: left and right by turns, unless told otherwise. */
export const baffles =
  (plan: BafflesPlan): Furniture =>
  (lane) => {
    const { count, reach = 0.5, sides = ['left', 'right'], thickness = USUAL_THICKNESS } = plan;
    return spreadOver(plan, count).map((position, index) => {
      const site = siteAt(lane, position);
      const [left, right] = site.boards;
      const jut = Math.round((right - left) * reach);
      const across: Reach =
        sides[index % sides.length] === 'left' ? [left, left + jut] : [right - jut, right];
      return block(boxFrom(site, centred(thickness), across), plan, index);
    });
  };
