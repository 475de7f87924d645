import type { Furniture } from '../generators/build-hole.ts';
import type { Area } from '../generators/site.ts';
import { island } from './island.ts';
import type { Tinted } from './options.ts';
import { type PegsPlan, pegs } from './pegs.ts';

const USUAL_BUMPER = 17;

/** Turns the blocks of any furniture into bumpers. */
export const springy =
  (furniture: Furniture): Furniture =>
  (lane) =>
    furniture(lane).map((piece) => (piece.kind === 'block' ? { ...piece, kind: 'bumper' } : piece));

/** Round, or a cushion with round ends if its length and breadth differ. */
export function bumper(plan: Omit<Area, 'length'> & Partial<Area> & Tinted): Furniture {
  const { length = USUAL_BUMPER, breadth = length } = plan;
  return springy(island({ round: Math.min(length, breadth) >> 1, ...plan, length, breadth }));
}

/** Round bumpers in centred rows. */
export const bumpers = (plan: PegsPlan): Furniture =>
  springy(pegs({ size: USUAL_BUMPER, ...plan }));
