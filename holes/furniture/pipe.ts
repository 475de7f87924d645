import type { Furniture } from '../generators/build-hole.ts';
import type { Bearing } from '../generators/heading.ts';
import { headingIn, type Position, spotIn } from '../generators/site.ts';
import { type Tinted, tintOf } from './options.ts';

export type PipePlan = Tinted & {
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
