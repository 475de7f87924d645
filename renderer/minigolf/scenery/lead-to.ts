import {
  type Box,
  boxAt,
  covers,
  PLAYGROUND,
  type Point,
  padded,
  type Size,
} from '../../../holes/shape.ts';
import type { Lot } from './lot.ts';

export type Approach = { readonly walk: readonly Point[]; readonly destination?: Box };

const SHORTEST = 50;
const NEAR_EDGE = 4;

/** Gives a walk that stops short of the far edge somewhere to go, cutting it back to make room. */
export function leadTo(walk: readonly Point[], size: Size, lot: Lot): Approach {
  const end = walk.at(-1);
  if (!end || !covers(padded(PLAYGROUND, -NEAR_EDGE), ...end)) return { walk };
  for (let length = walk.length; length >= SHORTEST; length--) {
    const [x, y] = walk[length - 1] as Point;
    const destination = boxAt(x - (size[0] >> 1), y + 2 - size[1], size);
    if (covers(PLAYGROUND, destination[0], destination[1]) && lot.isFree(destination))
      return { walk: walk.slice(0, length), destination };
  }
  return { walk };
}
