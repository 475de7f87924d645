import { expect, test } from 'vitest';
import { createRaster } from '../../../renderer/platform/display/raster.ts';
import { letterbox } from '../../../renderer/platform/display/room.ts';
import { createFramebuffer, pset, toPixels } from '../../../renderer/tandy/framebuffer.ts';
import { HIGH_CONTRAST_PALETTE, PALETTE } from '../../../renderer/tandy/palette.ts';

test.for([
  [1920, 1080, false, { left: 240, top: 0, width: 1440, height: 1080 }],
  [1920, 1080, true, { left: 96, top: 0, width: 1728, height: 1080 }],
  [701, 933, false, { left: 0, top: 203, width: 701, height: 526 }],
])('a room of %ix%i, square pixels %s', ([width, height, squarePixels, place]) => {
  expect(letterbox({ width, height }, squarePixels)).toEqual(place);
});

test('the raster shows every pixel in its colour, and follows a change of palette', () => {
  const screen = createFramebuffer().map((_, address) => address * 7);
  const raster = createRaster();
  for (const palette of [PALETTE, HIGH_CONTRAST_PALETTE]) {
    expect(raster.update(screen, palette)).toEqual({ top: 0, count: 200 });
    const rgba = [...toPixels(screen)].flatMap((colour) => [...palette[colour], 255]);
    expect(Buffer.from(raster.rgba).equals(Buffer.from(rgba))).toBe(true);
  }
});

test('the raster reports only the rows that changed', () => {
  const screen = createFramebuffer();
  const raster = createRaster();
  raster.update(screen, PALETTE);
  expect(raster.update(screen, PALETTE)).toBeNull();
  pset(screen, 319, 41, 14);
  pset(screen, 0, 45, 14);
  expect(raster.update(screen, PALETTE)).toEqual({ top: 41, count: 5 });
});
