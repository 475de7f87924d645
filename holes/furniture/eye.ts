import type { Furniture } from '../generators/build-hole.ts';
import { oval, type Position } from '../generators/site.ts';
import { EBONY, IVORY, SKY } from '../paints.ts';
import { island } from './islands.ts';

/** A round block. It is large, and has an iris, so that nobody takes it for a cup. */
export const eye =
  ({ size = 21, ...at }: Position & { readonly size?: number }): Furniture =>
  (lane) =>
    [
      island({ ...at, ...oval(size), colour: IVORY }),
      island({ ...at, ...oval(Math.max(size - 8, 11)), colour: SKY }),
      island({ ...at, ...oval(5), colour: EBONY }),
    ].flatMap((part) => part(lane));
