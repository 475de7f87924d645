import type { Art } from '../../renderer/tandy/art.ts';
import { GLYPH_SIZE, glyph, letters } from '../../renderer/tandy/font.ts';

export const TITLE: Art = Array.from({ length: GLYPH_SIZE }, (_, row) =>
  letters('MINI GOLF 1000')
    .map((letter) => glyph(letter)[row])
    .join(''),
);

export const FLAG: Art = [
  '.........fcc....',
  '.........fcccc..',
  '.........fcccccc',
  '.........fcccc..',
  '.........fcc....',
  '.........f......',
  '.........f......',
  '.........f......',
  '.ee......f......',
  'eeee.....f......',
  'eeee.....f......',
  '.ee......f......',
  '.......00f00....',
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
