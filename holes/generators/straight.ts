import type { Hole } from '../hole.ts';
import { buildHole, type Plan, USUAL_GROUND, USUAL_LANE } from './build-hole.ts';
import { EAST, turned } from './heading.ts';
import { breadthOf, strip } from './lane.ts';

export type StraightPlan = Plan & {
  /** The lane's width. */
  readonly lane?: number;
};

/** One leg, down the middle of its ground. */
export function straight(plan: StraightPlan): Hole {
  const { within = USUAL_GROUND, heading = EAST, lane = USUAL_LANE } = plan;
  const toRightBoard = (breadthOf({ box: within, heading }) + lane) >> 1;
  const leftPart = strip(within, turned(heading, 'left'), toRightBoard);
  const box = strip(leftPart, turned(heading, 'right'), lane);
  return buildHole('straight', [{ box, heading }], plan);
}
