import { beforeEach, expect, test } from 'vitest';
import { drawArt } from '../../../renderer/tandy/art.ts';
import { circle, disc } from '../../../renderer/tandy/circle.ts';
import { createFramebuffer } from '../../../renderer/tandy/framebuffer.ts';
import { box, fill, line } from '../../../renderer/tandy/line.ts';
import { paint } from '../../../renderer/tandy/paint.ts';
import { pictureOf, rows } from './picture.ts';

let screen = createFramebuffer();
beforeEach(() => {
  screen = createFramebuffer();
});

test.for([
  [0, 0, 6, 2],
  [6, 2, 0, 0],
])('LINE from %i,%i to %i,%i', (ends) => {
  line(screen, ...ends, 2);
  expect(pictureOf(screen, 7, 3)).toEqual(rows`
    22.....
    ..222..
    .....22`);
});

test('boxes include both corners, given in any order', () => {
  box(screen, 3, 2, 0, 0, 4);
  fill(screen, 6, 0, 5, 1, 9);
  expect(pictureOf(screen, 8, 3)).toEqual(rows`
    4444.99.
    4..4.99.
    4444....`);
});

test('a disc is a CIRCLE filled in', () => {
  circle(screen, 3, 3, 3, 15, 1);
  disc(screen, 11, 3, 3, 7, 1);
  expect(pictureOf(screen, 15, 7)).toEqual(rows`
    ..fff.....777..
    .f...f...77777.
    f.....f.7777777
    f.....f.7777777
    f.....f.7777777
    .f...f...77777.
    ..fff.....777..`);
});

test('PAINT covers all but its border, and does not slip through a diagonal', () => {
  const pen = rows`
    .fff.
    f.4.f
    f.f.f
    .f.f.`;
  drawArt(screen, pen, 0, 0);
  paint(screen, 1, 2, 2, 15);
  expect(pictureOf(screen, 5, 4)).toEqual(rows`
    .fff.
    f222f
    f2f2f
    .f.f.`);
});

test('art can be inked, mirrored and enlarged', () => {
  drawArt(screen, ['#4', '.2'], 0, 0, { ink: 14, mirrored: true, scale: 2 });
  expect(pictureOf(screen, 4, 4)).toEqual(rows`
    44ee
    44ee
    22..
    22..`);
});
