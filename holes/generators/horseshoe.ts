import type { Hole } from '../hole.ts';
import type { Box } from '../shape.ts';
import { buildHole, type Plan, USUAL_GROUND, USUAL_LANE } from './build-hole.ts';
import { EAST, type Side, turned } from './heading.ts';
import { lengthOf, strip } from './lane.ts';

export type HorseshoePlan = Plan & {
  readonly turn?: Side;
  /** The lane's width, or each leg's. */
  readonly lane?: number | readonly [out: number, bend: number, home: number];
  /** The share of the ground's length that each arm takes. A short one makes a hook. */
  readonly arms?: readonly [out: number, home: number];
};

/** Three legs, round three sides of their ground: out, across and home. */
export function horseshoe(plan: HorseshoePlan): Hole {
  const { within = USUAL_GROUND, heading = EAST, turn = 'left', lane = USUAL_LANE } = plan;
  const [out, bend, home] = typeof lane === 'number' ? [lane, lane, lane] : lane;
  const [outShare, homeShare] = plan.arms ?? [1, 1];
  const onward = turned(heading, turn);
  const groundFor = (share: number): Box =>
    strip(within, heading, Math.round(share * lengthOf({ box: within, heading })));
  return buildHole(
    'horseshoe',
    [
      { box: strip(groundFor(outShare), turned(onward, 'back'), out), heading },
      { box: strip(within, heading, bend), heading: onward },
      { box: strip(groundFor(homeShare), onward, home), heading: turned(heading, 'back') },
    ],
    plan,
  );
}
