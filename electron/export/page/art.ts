import type { Art } from '../../../renderer/tandy/art.ts';
import { GLYPH_SIZE, glyph, letters } from '../../../renderer/tandy/font.ts';

export const TITLE: Art = Array.from({ length: GLYPH_SIZE }, (_, row) =>
  letters('MINI GOLF 1000')
    .map((letter) => glyph(letter)[row])
    .join(''),
);

export const FLAG: Art = [
  '.........8cc....',
  '.........8cccc..',
  '.........8cccccc',
  '.........8cccc..',
  '.........8cc....',
  '.........8......',
  '.........8......',
  '.........8......',
  '.ee......8......',
  'eeee.....8......',
  'eeee.....8......',
  '.ee......8......',
  '.......00800....',
];

export const TROPHY: Art = [
  '..66666666..',
  '666efeeee666',
  '6.6efeeee6.6',
  '6.6efeeee6.6',
  '.66eeeeee66.',
  '...6eeee6...',
  '....6ee6....',
  '.....66.....',
  '.....66.....',
  '....6ee6....',
  '...666666...',
  '...666666...',
];

export const STAR: Art = [
  '.....6.....',
  '....6e6....',
  '....6e6....',
  '6666eee6666',
  '6eeeeeeeee6',
  '.6eeeeeee6.',
  '..6eeeee6..',
  '..6eeeee6..',
  '.6eee6eee6.',
  '.6e66.66e6.',
  '.66.....66.',
];

/** A string of pennants, as wide as the sheet. */
export const BUNTING: Art = [
  '8888888888',
  '.#######..',
  '..#####...',
  '...###....',
  '....#.....',
].map((row) => Array.from('cebad9'.repeat(4), (colour) => row.replaceAll('#', colour)).join(''));
