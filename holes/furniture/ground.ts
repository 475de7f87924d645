import type { Furniture } from '../generators/build-hole.ts';
import type { Bearing } from '../generators/lane.ts';
import { type Area, boxIn, headingIn, type Position, spotIn } from '../generators/site.ts';
import { type Tinted, tintOf, type Veering, veered } from './options.ts';

// Each runs from board to board unless it is given a breadth. Later ground covers earlier.

export const water =
  (plan: Area & Tinted): Furniture =>
  (lane) => [{ kind: 'water', box: boxIn(lane, plan), ...tintOf(plan) }];

export const sand =
  (plan: Area & Tinted): Furniture =>
  (lane) => [{ kind: 'sand', box: boxIn(lane, plan), ...tintOf(plan) }];

export const ice =
  (plan: Area & Tinted): Furniture =>
  (lane) => [{ kind: 'ice', box: boxIn(lane, plan), ...tintOf(plan) }];

/** Gentle, usual or steep. */
type Graded = { readonly grade?: 1 | 2 | 3 };

const gradeOf = ({ grade }: Graded): Graded => (grade ? { grade } : {});

export const slope =
  (plan: Area & Tinted & Graded & Veering & { readonly down: Bearing }): Furniture =>
  (lane) => [
    {
      kind: 'slope',
      box: boxIn(lane, plan),
      down: veered(headingIn(lane, plan, plan.down), plan),
      ...gradeOf(plan),
      ...tintOf(plan),
    },
  ];

const roundSlope =
  (kind: 'bowl' | 'mound') =>
  (plan: Omit<Area, 'round'> & Tinted & Graded): Furniture =>
  (lane) => [
    {
      kind,
      box: boxIn(lane, { breadth: plan.length, ...plan }),
      ...gradeOf(plan),
      ...tintOf(plan),
    },
  ];

/** A circle, unless it is given a breadth. One of odd size has its bottom exactly at its position. */
export const bowl = roundSlope('bowl');
/** A circle, unless it is given a breadth. */
export const mound = roundSlope('mound');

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
