import type { Furniture } from '../generators/build-hole.ts';
import { boxIn } from '../generators/site.ts';
import { block, type Painted } from './block.ts';
import { type Stretch, spreadOver } from './stretch.ts';

export type PegsPlan = Stretch &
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
