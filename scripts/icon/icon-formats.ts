import { encode } from 'fast-png';
import { point } from '../../renderer/tandy/framebuffer.ts';
import { PALETTE } from '../../renderer/tandy/palette.ts';
import type { Icon } from './draw-icon.ts';

const CLEAR = PALETTE.length;

function colourAt({ screen, size, corner }: Icon, x: number, y: number): number {
  const [fromSide, fromEnd] = [Math.min(x, size - 1 - x), Math.min(y, size - 1 - y)];
  return fromEnd < 0 || fromSide < (corner[fromEnd] ?? 0) ? CLEAR : point(screen, x, y);
}

/** Enlarged by a whole number, so that no pixel blurs, to about `share` of the image's width. */
export function toPng(icon: Icon, width: number, share = 1): Uint8Array {
  const scale = Math.round((width * share) / icon.size);
  const margin = (width - icon.size * scale) / 2;
  const cell = (pixel: number): number => Math.floor((pixel - margin) / scale);
  const colours = [...PALETTE.map((rgb) => [...rgb, 255]), [0, 0, 0, 0]];
  const data = new Uint8Array(width * width * 4);
  for (let y = 0; y < width; y++) {
    for (let x = 0; x < width; x++) {
      data.set(colours[colourAt(icon, cell(x), cell(y))] ?? [], (y * width + x) * 4);
    }
  }
  return encode({ width, height: width, data, channels: 4 }, { zlib: { level: 9 } });
}

/** Windows: a count, a 16-byte entry for each image, then the PNGs. */
export function toIco(images: readonly (readonly [width: number, png: Uint8Array])[]): Uint8Array {
  const header = Buffer.from([0, 0, 1, 0, images.length, 0]);
  let offset = header.length + 16 * images.length;
  const entries = images.map(([width, png]) => {
    const entry = Buffer.alloc(16);
    // Width and height, where 0 means 256; no palette; one plane of 32 bits.
    entry.set([width % 256, width % 256, 0, 0, 1, 0, 32, 0]);
    entry.writeUInt32LE(png.length, 8);
    entry.writeUInt32LE(offset, 12);
    offset += png.length;
    return entry;
  });
  return Buffer.concat([header, ...entries, ...images.map(([, png]) => png)]);
}

function icnsChunk(type: string, body: Uint8Array): Uint8Array {
  const header = Buffer.alloc(8, type);
  header.writeUInt32BE(header.length + body.length, 4);
  return Buffer.concat([header, body]);
}

/** macOS: a chunk of chunks, each a PNG under the four letters that name its size. */
export const toIcns = (images: Record<string, Uint8Array>): Uint8Array =>
  icnsChunk(
    'icns',
    Buffer.concat(Object.entries(images).map(([type, png]) => icnsChunk(type, png))),
  );
