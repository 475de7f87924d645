import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { encodePng } from '../../../electron/export/encode-png.ts';
import { createFramebuffer, pset } from '../../../renderer/tandy/framebuffer.ts';

test('pages are stacked, and each pixel becomes a block in its colour', () => {
  const pages = [createFramebuffer(), createFramebuffer()];
  pset(pages[1], 319, 1, 14);
  const { width, height, data, palette } = decode(encodePng(pages, { x: 2, y: 3 }));
  const lit = [];
  data.forEach((colour, at) => {
    if (colour === 14) lit.push(`${at % width},${Math.floor(at / width)}`);
  });
  expect([width, height, palette[14]]).toEqual([640, 1200, [255, 255, 85]]);
  expect(lit).toEqual(['638,603', '639,603', '638,604', '639,604', '638,605', '639,605']);
});
