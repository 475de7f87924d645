import type { Furniture } from '../generators/build-hole.ts';
import { boxIn, type Position } from '../generators/site.ts';
import { type Timed, type Tinted, timingOf, tintOf } from './options.ts';

/** He paces from board to board, or over so much of the lane's `breadth` or `length`. */
export type BearPlan = Position &
  Timed &
  Tinted &
  ({ readonly breadth?: number } | { readonly length: number });

const BEAR_SIZE = 17;

export const bear =
  (plan: BearPlan): Furniture =>
  (lane) => {
    const beat =
      'length' in plan ? { ...plan, breadth: BEAR_SIZE } : { ...plan, length: BEAR_SIZE };
    return [{ kind: 'bear', box: boxIn(lane, beat), ...timingOf(plan), ...tintOf(plan) }];
  };
