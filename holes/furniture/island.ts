import type { Furniture } from '../generators/build-hole.ts';
import { type Area, boxIn } from '../generators/site.ts';
import { block, type Painted } from './block.ts';

/** A block that stands free, as broad as it is long unless told otherwise. */
export const island =
  (plan: Area & Painted): Furniture =>
  (lane) => [block(boxIn(lane, { breadth: plan.length, ...plan }), plan)];
