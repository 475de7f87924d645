// `npm run icon [FOLDER]`: draws every PNG that the packages need. electron-builder converts them
// for Windows and macOS.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { encode } from 'fast-png';
import { point } from '../../renderer/tandy/framebuffer.ts';
import { PALETTE } from '../../renderer/tandy/palette.ts';
import { type Icon, largeIcon, smallIcon } from './draw-icon.ts';

const WIDTHS = [16, 32, 48, 64, 128, 256, 512, 1024];
/** An icon in the macOS Dock leaves a margin around itself. */
const DOCK_SHARE = 0.82;
const CLEAR = PALETTE.length;

function colourAt({ screen, size, corner }: Icon, x: number, y: number): number {
  const [fromSide, fromEnd] = [Math.min(x, size - 1 - x), Math.min(y, size - 1 - y)];
  return fromEnd < 0 || fromSide < (corner[fromEnd] ?? 0) ? CLEAR : point(screen, x, y);
}

/** Enlarged by a whole number, so that no pixel blurs, to about `share` of the image's width. */
function toPng(icon: Icon, width: number, share = 1): Uint8Array {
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

const [folder = join('assets', 'icon')] = process.argv.slice(2);
const [small, large] = [smallIcon(), largeIcon()];
for (const width of WIDTHS) {
  const icon = width % large.size === 0 ? large : small;
  writeFileSync(join(folder, `${width}x${width}.png`), toPng(icon, width));
}
writeFileSync(join(folder, 'dock.png'), toPng(large, 1024, DOCK_SHARE));
