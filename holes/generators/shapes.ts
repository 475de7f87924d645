import type { Hole } from '../hole.ts';
import type { Box } from '../shape.ts';
import { buildHole, type Plan, USUAL_GROUND, USUAL_LANE } from './build-hole.ts';
import { breadthOf, EAST, lengthOf, type Side, strip, turned } from './lane.ts';

type StraightPlan = Plan & {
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

type DoglegPlan = Plan & {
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

type HorseshoePlan = Plan & {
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
