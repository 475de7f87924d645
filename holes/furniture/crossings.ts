import type { Furniture } from '../generators/build-hole.ts';
import type { Bearing } from '../generators/lane.ts';
import { type Area, boxIn, headingIn, type Position, spotIn } from '../generators/site.ts';
import {
  FERRY_PERIOD,
  type Timed,
  type Tinted,
  timingOf,
  tintOf,
  type Veering,
  veered,
} from './options.ts';

// Ways over water.

type RampPlan = Omit<Area, 'length'> &
  Tinted &
  Veering & {
    readonly length?: number;
    /** Ahead if left out. */
    readonly out?: Bearing;
  };

/** The ball flies 30 to 96 pixels from its lip. It stands from board to board unless given a breadth. */
export const ramp =
  ({ length = 18, ...plan }: RampPlan): Furniture =>
  (lane) => [
    {
      kind: 'ramp',
      box: boxIn(lane, { ...plan, length }),
      out: veered(headingIn(lane, plan, plan.out), plan),
      ...tintOf(plan),
    },
  ];

type RaftPlan = Timed & Tinted & { readonly length?: number; readonly breadth?: number };

const [RAFT_LENGTH, RAFT_BREADTH] = [19, 25];

/** A raft that plies between two positions. Each berth must reach the shore, or lie on it. */
export const ferry =
  (plan: RaftPlan & { readonly from: Position; readonly to: Position }): Furniture =>
  (lane) => {
    const { from, to, length = RAFT_LENGTH, breadth = RAFT_BREADTH } = plan;
    return [
      {
        kind: 'ferry',
        box: boxIn(lane, { ...from, length, breadth }),
        to: spotIn(lane, to),
        ...timingOf({ period: FERRY_PERIOD, ...plan }),
        ...tintOf(plan),
      },
    ];
  };
