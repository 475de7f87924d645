import { island } from '../furniture/islands.ts';
import type { Picture } from '../furniture/mosaic.ts';
import type { Furniture } from '../generators/build-hole.ts';
import { type Area, boxIn, oval, type Position } from '../generators/site.ts';
import { GOLD, ICE, SKY, TEAL } from '../paints.ts';
import { boxAt, heightOf, widthOf } from '../shape.ts';

/** A round block with a rim. */
export const porthole =
  (plan: Position & { readonly length: number }): Furniture =>
  (lane) => [
    ...island({ ...plan, ...oval(plan.length), colour: GOLD })(lane),
    ...island({ ...plan, ...oval((0.7 * plan.length) | 1), colour: ICE })(lane),
  ];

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
