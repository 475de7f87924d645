import { expect, test } from 'vitest';
import { cls, createFramebuffer, point, pset, span } from '../../../renderer/tandy/framebuffer.ts';
import { pictureOf, rows } from './picture.ts';

test.for([
  [0, 0, 0, 0xe0],
  [1, 0, 0, 0x0e],
  [2, 1, 8193, 0xe0],
  [0, 4, 160, 0xe0],
  [319, 199, 32_575, 0x0e],
])('pixel %i,%i lives at address %i', ([x, y, address, byte]) => {
  const screen = createFramebuffer();
  pset(screen, x, y, 14);
  expect(screen).toHaveLength(32_768);
  expect([...screen.entries()].filter(([, value]) => value)).toEqual([[address, byte]]);
  expect(point(screen, x, y)).toBe(14);
});

test.for([
  [-1, 0],
  [320, 0],
  [0, -1],
  [0, 200],
])('off the screen at %i,%i PSET draws nothing and POINT is -1', ([x, y]) => {
  const screen = createFramebuffer();
  pset(screen, x, y, 15);
  expect(screen.some(Boolean)).toBe(false);
  expect(point(screen, x, y)).toBe(-1);
});

test('a span spares the pixels that share a byte with its ends', () => {
  const screen = createFramebuffer();
  cls(screen, 1);
  span(screen, 1, 4, 0, 14);
  span(screen, 2, 3, 1, 14);
  span(screen, 3, 3, 2, 14);
  span(screen, -9, 0, 3, 14);
  expect(pictureOf(screen, 6, 4)).toEqual(rows`
    1eeee1
    11ee11
    111e11
    e11111`);
});

test('CLS leaves the unused end of each bank alone', () => {
  const screen = createFramebuffer();
  cls(screen, 15);
  expect(screen.filter(Boolean)).toHaveLength(32_000);
  expect(screen.subarray(8000, 8192).some(Boolean)).toBe(false);
});
