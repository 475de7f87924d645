import {
  createFramebuffer,
  type Framebuffer,
  HEIGHT,
  rowAddress,
  WIDTH,
} from '../../tandy/framebuffer.ts';
import type { Palette } from '../../tandy/palette.ts';

export type Rows = { readonly top: number; readonly count: number };

/** The framebuffer as RGBA, which is what a canvas takes. */
export type Raster = {
  readonly rgba: Uint8ClampedArray<ArrayBuffer>;
  /** Converts what differs from last time, and gives the rows that hold it: null if none do. */
  update(screen: Framebuffer, palette: Palette): Rows | null;
};

/** Packed by way of bytes, which suits either byte order. */
const pack = (palette: Palette): Uint32Array =>
  new Uint32Array(Uint8Array.from(palette.flatMap((rgb) => [...rgb, 255])).buffer);

export function createRaster(): Raster {
  const pixels = new Uint32Array(WIDTH * HEIGHT);
  const shown = createFramebuffer();
  let shownPalette: Palette = [];
  let colours = pack(shownPalette);

  function updateRow(screen: Framebuffer, y: number, isRecoloured: boolean): boolean {
    let hasChanged = false;
    for (let x = 0, address = rowAddress(y); x < WIDTH; x += 2, address++) {
      const pair = screen[address] ?? 0;
      if (pair === shown[address] && !isRecoloured) continue;
      shown[address] = pair;
      pixels[y * WIDTH + x] = colours[pair >> 4] ?? 0;
      pixels[y * WIDTH + x + 1] = colours[pair & 15] ?? 0;
      hasChanged = true;
    }
    return hasChanged;
  }

  return {
    rgba: new Uint8ClampedArray(pixels.buffer),
    update(screen, palette) {
      const isRecoloured = palette !== shownPalette;
      if (isRecoloured) [shownPalette, colours] = [palette, pack(palette)];
      let [top, bottom] = [HEIGHT, -1];
      for (let y = 0; y < HEIGHT; y++) {
        if (updateRow(screen, y, isRecoloured)) [top, bottom] = [Math.min(top, y), y];
      }
      return bottom < 0 ? null : { top, count: bottom - top + 1 };
    },
  };
}
