import { island } from '../furniture/islands.ts';
import type { Picture } from '../furniture/mosaic.ts';
import type { Furniture } from '../generators/build-hole.ts';
import { type Area, boxIn, type Position } from '../generators/site.ts';
import { EBONY, GOLD, ICE, IVORY, SKY, TEAL } from '../paints.ts';
import { boxAt, heightOf, widthOf } from '../shape.ts';

/** The size and shape of a round room or piece. */
export const disc = (size: number): Omit<Area, keyof Position> => ({
  length: size,
  breadth: size,
  round: size >> 1,
});

/** A round block, with a smaller one painted on it that is `share` as wide. */
const bullseye =
  (outer: number, inner: number, share: number) =>
  (plan: Position & { readonly length: number }): Furniture =>
  (lane) => [
    ...island({ ...plan, ...disc(plan.length), colour: outer })(lane),
    ...island({ ...plan, ...disc((share * plan.length) | 1), colour: inner })(lane),
  ];

export const eye = bullseye(IVORY, EBONY, 0.5);
export const porthole = bullseye(GOLD, ICE, 0.7);

const CELL = 14;

/** Blocks in a chequer, as many as fit. */
export const solarPanel =
  (plan: Area): Furniture =>
  (lane) => {
    const box = boxIn(lane, plan);
    const [columns, rows] = [Math.floor(widthOf(box) / CELL), Math.floor(heightOf(box) / CELL)];
    return Array.from({ length: columns * rows }, (_, cell) => {
      const [column, row] = [cell % columns, Math.floor(cell / columns)];
      return {
        kind: 'block',
        box: boxAt(box[0] + column * CELL, box[1] + row * CELL, [CELL, CELL]),
        colour: (column + row) % 2 ? SKY : TEAL,
      };
    });
  };

export const TEETH: Picture = ['f7f.f', '7f7.7'];

export const FANGS: Picture = [
  'fffff...fffff...fffff',
  'fffff...fffff...fffff',
  '.fff.....fff.....fff.',
  '.fff.....fff.....fff.',
  '..f.......f.......f..',
];
