import type { Furniture } from '../generators/build-hole.ts';
import { boxIn, type Position } from '../generators/site.ts';
import { type Timed, type Tinted, timingOf, tintOf } from './options.ts';

export type RoulettePlan = Position & Timed & Tinted & { readonly size?: number };

export const roulette =
  ({ size = 41, ...plan }: RoulettePlan): Furniture =>
  (lane) => [
    {
      kind: 'roulette',
      box: boxIn(lane, { ...plan, length: size, breadth: size }),
      ...timingOf(plan),
      ...tintOf(plan),
    },
  ];
