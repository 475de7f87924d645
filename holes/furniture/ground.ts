import type { Furniture } from '../generators/build-hole.ts';
import type { Bearing } from '../generators/lane.ts';
import { type Area, boxIn, headingIn, type Position, spotIn } from '../generators/site.ts';
import { type Tinted, tintOf } from './options.ts';

// Each runs from board to board unless it is given a breadth. Later ground covers earlier.

export const water =
  (plan: Area & Tinted): Furniture =>
  (lane) => [{ kind: 'water', box: boxIn(lane, plan), ...tintOf(plan) }];

export const sand =
  (plan: Area & Tinted): Furniture =>
  (lane) => [{ kind: 'sand', box: boxIn(lane, plan), ...tintOf(plan) }];

export const slope =
  (plan: Area & Tinted & { readonly down: Bearing }): Furniture =>
  (lane) => [
    {
      kind: 'slope',
      box: boxIn(lane, plan),
      down: headingIn(lane, plan, plan.down),
      ...tintOf(plan),
    },
  ];

type PipePlan = Tinted & {
  readonly from: Position;
  readonly to: Position;
  /** The way that the ball comes out, as the lane runs at `to`. Ahead if left out. */
  readonly out?: Bearing;
};

export const pipe =
  (plan: PipePlan): Furniture =>
  (lane) => [
    {
      kind: 'pipe',
      from: spotIn(lane, plan.from),
      to: spotIn(lane, plan.to),
      out: headingIn(lane, plan.to, plan.out),
      ...tintOf(plan),
    },
  ];
