import type { PieceOf } from '../../../../holes/hole.ts';
import type { Cry } from '../../../../holes/ornaments/figure.ts';
import { FIGURES } from '../../../../holes/ornaments/ornaments.ts';
import { outlined } from '../../../../holes/ornaments/outline.ts';
import { type Box, boxAt, sizeOf } from '../../../../holes/shape.ts';
import { record } from '../../ball/ball.ts';
import type { Region } from '../../region.ts';
import type { PieceRules, Surface } from '../piece-rules.ts';

export type Ornament = PieceOf<'ornament'>;

const PICTURES = new Map<string, readonly string[]>();

/** Every pixel of it that is not a dot is solid. */
export function pictureOf({ name, mirrored = false, scale = 1 }: Ornament): readonly string[] {
  const key = `${name} ${mirrored} ${scale}`;
  const picture = PICTURES.get(key) ?? outlined(FIGURES[name], { mirrored, scale });
  PICTURES.set(key, picture);
  return picture;
}

/** The box round its picture, whose middle is `at`. It may reach off the screen. */
export function frameOf(ornament: Ornament): Box {
  const size = sizeOf(pictureOf(ornament));
  const [x, y] = ornament.at;
  return boxAt(x - ((size[0] - 1) >> 1), y - ((size[1] - 1) >> 1), size);
}

export const shapeOf =
  (ornament: Ornament): Region =>
  (visit) => {
    const [left, top] = frameOf(ornament);
    for (const [down, row] of pictureOf(ornament).entries()) {
      for (const { 0: run, index } of row.matchAll(/[^.]+/g))
        visit(left + index, left + index + run.length - 1, top + down);
    }
  };

const FIGURINE: Surface<Ornament, Cry> = {
  nature: 'wall',
  isLow: true,
  rebound: (ball, { name }) => record(ball, FIGURES[name].cry),
};

export const ORNAMENT_RULES: PieceRules<Ornament, Cry> = {
  patchesOf: (ornament) => [{ region: shapeOf(ornament), surface: FIGURINE }],
};
