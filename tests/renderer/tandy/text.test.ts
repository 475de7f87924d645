import { expect, test } from 'vitest';
import { borrowGlyphsFrom, glyph, hasGlyph, letters } from '../../../renderer/tandy/font.ts';
import { createFramebuffer } from '../../../renderer/tandy/framebuffer.ts';
import { print, shorten, textWidth, wrap } from '../../../renderer/tandy/print.ts';
import { pictureOf } from './picture.ts';

test('the font has Latin with accents, Greek and Cyrillic', () => {
  expect(letters('Zoë José Δήμητρα Миша 민').filter((letter) => !hasGlyph(letter))).toEqual(['민']);
});

test('an accent typed apart, or a joined emoji, is one letter', () => {
  expect(textWidth('e\u0301👩‍🚀')).toBe(16);
  expect(glyph('e\u0301')).toEqual(glyph('é'));
});

test('only a letter that the font lacks is borrowed', () => {
  const own = glyph('A');
  borrowGlyphsFrom(() => ['#4']);
  expect([glyph('민'), glyph('A')]).toEqual([['#4'], own]);
});

test.for([
  ['left', 100],
  ['centre', 92],
  ['right', 84],
])('text aligned %s at 100 starts at %i', ([align, left]) => {
  const screen = createFramebuffer();
  expect(print(screen, 'Hi', 100, 0, 14, { align })).toBe(left + 16);
  expect(pictureOf(screen, 8, 8, left)).toEqual(glyph('H').map((row) => row.replaceAll('#', 'e')));
});

test('shortening counts the ellipsis, and never splits a letter', () => {
  expect(shorten('Grandma', 7)).toBe('Grandma');
  expect(shorten('Al👩‍🚀bert', 4)).toBe('Al👩‍🚀…');
});

test('wrapping breaks at spaces, and inside a word only if it must', () => {
  expect(wrap('a hole in one', 6)).toEqual(['a hole', 'in one']);
  expect(wrap('in /cards/sunday.csv', 8)).toEqual(['in', '/cards/s', 'unday.cs', 'v']);
});
