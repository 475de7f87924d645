import type { Furniture } from '../generators/build-hole.ts';
import type { Bearing } from '../generators/heading.ts';
import { type Area, boxIn, headingIn } from '../generators/site.ts';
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
