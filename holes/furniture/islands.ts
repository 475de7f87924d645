import type { Furniture } from '../generators/build-hole.ts';
import { type Area, boxIn, type Stretch, spreadOver } from '../generators/site.ts';
import { block, type Painted, type Tinted } from './options.ts';

/** A block that stands free, as broad as it is long unless told otherwise. */
export const island =
  (plan: Area & Painted): Furniture =>
  (lane) => [block(boxIn(lane, { breadth: plan.length, ...plan }), plan)];

type PegsPlan = Stretch &
  Painted & {
    /** How many stand in each row across the lane. */
    readonly rows: readonly number[];
    readonly size?: number;
  };

/** Round posts in centred rows, all spaced as those of the fullest row are. */
export const pegs =
  (plan: PegsPlan): Furniture =>
  (lane) => {
    const { rows, size = 12 } = plan;
    const spacing = 2 / Math.max(...rows);
    const shape = { length: size, breadth: size, round: size >> 1 };
    return spreadOver(plan, rows.length)
      .flatMap((position, row) => {
        const count = rows[row] ?? 0;
        return Array.from({ length: count }, (_, index) =>
          boxIn(lane, { ...position, ...shape, across: (index - (count - 1) / 2) * spacing }),
        );
      })
      .map((box, index) => block(box, plan, index));
  };

const USUAL_BUMPER = 17;

const blocksInto =
  (kind: 'bumper' | 'cushion') =>
  (furniture: Furniture): Furniture =>
  (lane) =>
    furniture(lane).map((piece) => (piece.kind === 'block' ? { ...piece, kind } : piece));

/** Turns the blocks of any furniture into bumpers. */
const springy = blocksInto('bumper');

/** Turns the blocks of any furniture into cushions, which are snowdrifts in winter. */
export const soft = blocksInto('cushion');

/** As broad as it is long unless told otherwise. */
export const cushion = (plan: Area & Tinted): Furniture => soft(island({ round: 4, ...plan }));

/** Round, or a bar with round ends if its length and breadth differ. */
export function bumper(plan: Omit<Area, 'length'> & Partial<Area> & Tinted): Furniture {
  const { length = USUAL_BUMPER, breadth = length } = plan;
  return springy(island({ round: Math.min(length, breadth) >> 1, ...plan, length, breadth }));
}

/** Round bumpers in centred rows. */
export const bumpers = (plan: PegsPlan): Furniture =>
  springy(pegs({ size: USUAL_BUMPER, ...plan }));
