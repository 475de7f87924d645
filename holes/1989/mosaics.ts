// biome-ignore-all format: a picture has one row to a line.

import type { Picture } from '../furniture/mosaic.ts';

/** The generic hole's post is the fifth. */
export const FOUR_PIPS: Picture = [
  'a.d',
  '...',
  'b.6',
];

export const PARCEL: Picture = [
  '.dd.dd.',
  '...d...',
  '333d333',
  '333d333',
  'ddddddd',
  '333d333',
  '333d333',
];

export const BROKEN_WALL: Picture = [
  '46a3d',
  '...3d',
  '.....',
  '4....',
  '46a3d',
  '46a3d',
  '.....',
  '.....',
];

export const MAGNET: Picture = [
  '.cccccccbb',
  'cc........',
  'c.........',
  'c.........',
  'c.........',
  'c.........',
  'cc........',
  '.cccccccbb',
];

export const HEAP: Picture = [
  '4.......',
  '4dd....3',
  '44dd..33',
  'bbbb..a3',
];

export const FALLING_T: Picture = [
  '555',
  '.5.',
];

export const FALLING_L: Picture = [
  '..6',
  '666',
];

export const SPIRAL: Picture = [
  '55...........',
  '55...........',
  '55...........',
  '55...........',
  '55....aaaaaab',
  '55....a.....b',
  '55..........b',
  '55..........b',
  '55..........b',
  '55..........b',
  '55..........b',
  '55ddddddddddd',
  '.............',
  '.............',
  '.............',
  '.............',
];

const GLYPHS = {
  D: ['##.', '#.#', '#.#', '#.#', '##.'],
  E: ['###', '#..', '##.', '#..', '###'],
  C: ['###', '#..', '#..', '#..', '###'],
  1: ['.#.', '##.', '.#.', '.#.', '###'],
  8: ['###', '#.#', '###', '#.#', '###'],
  9: ['###', '#.#', '###', '..#', '###'],
};

export const glyph = (letter: keyof typeof GLYPHS, colour: number): Picture =>
  GLYPHS[letter].map((row) => row.replaceAll('#', colour.toString(16)));
