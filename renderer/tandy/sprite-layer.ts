import { createFramebuffer, type Framebuffer, HEIGHT, WIDTH } from './framebuffer.ts';
import { get, put, type Sprite } from './get-put.ts';
import { fill } from './line.ts';

export type Stamp = { readonly sprite: Sprite; readonly x: number; readonly y: number };

/** XOR sprites that come off again without a trace. */
export type SpriteLayer = {
  stamp(screen: Framebuffer, stamps: readonly Stamp[]): void;
  erase(screen: Framebuffer): void;
  /** For when the picture beneath was repainted, and the stamps went with it. */
  forget(): void;
};

const scratch = createFramebuffer();

/** Makes a sprite the BASIC way: draw it in a blank corner, then GET it. */
export function drawSprite(
  width: number,
  height: number,
  draw: (screen: Framebuffer) => void,
): Sprite {
  fill(scratch, 0, 0, width - 1, height - 1, 0);
  draw(scratch);
  return get(scratch, 0, 0, width - 1, height - 1);
}

/** PUT refuses a sprite that overhangs the screen, so this passes it only the part that shows. */
function putClipped(screen: Framebuffer, { sprite, x, y }: Stamp): void {
  const [left, top] = [Math.max(x, 0), Math.max(y, 0)];
  const width = Math.min(x + sprite.width, WIDTH) - left;
  const height = Math.min(y + sprite.height, HEIGHT) - top;
  if (width <= 0 || height <= 0) return;
  if (width === sprite.width && height === sprite.height) {
    put(screen, x, y, sprite, 'xor');
    return;
  }
  const pixels = new Uint8Array(width * height);
  for (let row = 0; row < height; row++) {
    const start = (top - y + row) * sprite.width + left - x;
    pixels.set(sprite.pixels.subarray(start, start + width), row * width);
  }
  put(screen, left, top, { width, height, pixels }, 'xor');
}

export function createSpriteLayer(): SpriteLayer {
  let showing: Stamp[] = [];
  return {
    stamp(screen, stamps) {
      for (const stamp of stamps) putClipped(screen, stamp);
      showing.push(...stamps);
    },
    erase(screen) {
      for (const stamp of showing) putClipped(screen, stamp);
      showing = [];
    },
    forget() {
      showing = [];
    },
  };
}
