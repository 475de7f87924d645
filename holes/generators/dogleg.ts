import type { Hole } from '../hole.ts';
import { buildHole, type Plan, USUAL_GROUND, USUAL_LANE } from './build-hole.ts';
import { EAST, type Side, turned } from './heading.ts';
import { strip } from './lane.ts';

export type DoglegPlan = Plan & {
  readonly turn?: Side;
  /** The lane's width, or each leg's. */
  readonly lane?: number | readonly [first: number, second: number];
};

/** Two legs, along two sides of their ground. */
export function dogleg(plan: DoglegPlan): Hole {
  const { within = USUAL_GROUND, heading = EAST, turn = 'left', lane = USUAL_LANE } = plan;
  const [first, second] = typeof lane === 'number' ? [lane, lane] : lane;
  const onward = turned(heading, turn);
  return buildHole(
    'dogleg',
    [
      { box: strip(within, turned(onward, 'back'), first), heading },
      { box: strip(within, heading, second), heading: onward },
    ],
    plan,
  );
}
