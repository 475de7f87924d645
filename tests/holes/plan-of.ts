import { covers } from '../../holes/shape.ts';

/** A small hole in the playground's top left corner, a character a pixel. A space is off the field. */
export function planOf({ field, pieces, tee, cup }) {
  const markAt = (x, y) => {
    if (x === tee[0] && y === tee[1]) return 'T';
    if (x === cup[0] && y === cup[1]) return 'O';
    const block = pieces.findLast(({ box }) => covers(box, x, y));
    if (block) return block.colour?.toString(16) ?? '#';
    return field.some((box) => covers(box, x, y)) ? '.' : ' ';
  };
  const last = (side) => Math.max(...field.map((box) => box[side]));
  return Array.from({ length: last(3) - 15 }, (_, row) =>
    Array.from({ length: last(2) + 1 }, (_, x) => markAt(x, 16 + row))
      .join('')
      .trimEnd(),
  ).join('\n');
}

/** The same from a template string, each row after a bar. */
export const plan = ([text]) =>
  text
    .trim()
    .split('\n')
    .map((row) => row.trim().slice(1))
    .join('\n');

export const ground = (width, height) => [0, 16, width - 1, 16 + height - 1];
