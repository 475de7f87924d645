import { expect, test } from 'vitest';
import { isColourful, reduceColours } from '../../../renderer/platform/glyphs/reduce-colours.ts';
import { reduceStrokes } from '../../../renderer/platform/glyphs/reduce-strokes.ts';
import { rows } from '../tandy/picture.ts';

const CLEAR = [0, 0, 0, 0];

function specimen(rgbaAt) {
  const pixels = Array.from({ length: 56 * 56 }, (_, at) => rgbaAt(at % 56, Math.floor(at / 56)));
  return { width: 56, height: 56, data: Uint8ClampedArray.from(pixels.flat()) };
}

test('thin strokes each keep one line of pixels', () => {
  const isStroke = (at) => [0, 19, 52].some((start) => at >= start && at < start + 4);
  const lattice = specimen((x, y) => (isStroke(x) || isStroke(y) ? [0, 0, 0, 255] : CLEAR));
  expect(isColourful(lattice)).toBe(false);
  expect(reduceStrokes(lattice)).toEqual(rows`
    #######.
    #.#...#.
    #.#...#.
    #######.
    #.#...#.
    #.#...#.
    #.#...#.
    #######.`);
});

test('an emoji takes the nearest colours, soft brown too, and stays clear around them', () => {
  const lolly = specimen(
    (x) => [CLEAR, [140, 100, 70, 255], [250, 220, 60, 255], CLEAR][Math.floor(x / 14)],
  );
  expect(isColourful(lolly)).toBe(true);
  expect(reduceColours(lolly)).toEqual(Array(8).fill('..66ee..'));
});
