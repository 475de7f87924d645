import type { Furniture } from '../generators/build-hole.ts';
import { type Position, spotIn } from '../generators/site.ts';
import { block } from './options.ts';

/** A hex digit is a tile of that colour, and a dot is open floor. */
export type Picture = readonly string[];

type MosaicPlan = Position & {
  readonly picture: Picture;
  readonly tile?: readonly [width: number, height: number];
};

/** A picture made of blocks. It stays upright on the screen, whichever way the lane runs. */
export const mosaic =
  (plan: MosaicPlan): Furniture =>
  (lane) => {
    // Six by five looks square, as the Tandy's pixels are tall.
    const { picture, tile: [width, height] = [6, 5] } = plan;
    const [x, y] = spotIn(lane, plan);
    const left = x - ((Math.max(...picture.map((row) => row.length)) * width - 1) >> 1);
    return picture.flatMap((line, row) => {
      const top = y - ((picture.length * height - 1) >> 1) + row * height;
      return Array.from(line.matchAll(/([\da-f])\1*/g), ({ 0: run, index }) =>
        block(
          [left + index * width, top, left + (index + run.length) * width - 1, top + height - 1],
          {
            colour: Number.parseInt(run.charAt(0), 16),
          },
        ),
      );
    });
  };
