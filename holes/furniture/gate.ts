import type { Furniture } from '../generators/build-hole.ts';
import { boxFrom, centred, type Position, type Reach, siteAt } from '../generators/site.ts';
import { block, type Painted, USUAL_THICKNESS } from './block.ts';

export type GatePlan = Position &
  Painted & {
    /** The width of the opening, whose middle is at `across`. */
    readonly gap: number;
    readonly thickness?: number;
  };

/** A wall from board to board, with one opening. */
export const gate =
  (plan: GatePlan): Furniture =>
  (lane) => {
    const site = siteAt(lane, plan);
    const [gapFrom, gapTo] = centred(plan.gap);
    const wings: Reach[] = [
      [site.boards[0], gapFrom - 1],
      [gapTo + 1, site.boards[1]],
    ];
    const depth = centred(plan.thickness ?? USUAL_THICKNESS);
    return wings
      .filter(([from, to]) => from <= to)
      .map((wing, index) => block(boxFrom(site, depth, wing), plan, index));
  };
