import { largeIcon, smallIcon } from './draw-icon.ts';
import { toIcns, toIco, toPng } from './icon-formats.ts';

const LINUX_WIDTHS = [16, 32, 48, 64, 128, 256, 512, 1024];
const WINDOWS_WIDTHS = [16, 32, 48, 64, 128, 256];
/** An icon in the Dock leaves a margin around itself. */
const MAC_SHARE = 0.82;

/** Everything in assets/icon, by name. */
export function iconFiles(): Record<string, Uint8Array> {
  const [small, large] = [smallIcon(), largeIcon()];
  const png = (width: number): Uint8Array => toPng(width % large.size ? small : large, width);
  const inDock = (width: number): Uint8Array => toPng(large, width, MAC_SHARE);
  return {
    ...Object.fromEntries(LINUX_WIDTHS.map((width) => [`${width}x${width}.png`, png(width)])),
    'icon.ico': toIco(WINDOWS_WIDTHS.map((width) => [width, png(width)])),
    'icon.icns': toIcns({
      ic11: toPng(small, 32),
      ic12: png(64),
      ic07: inDock(128),
      ic08: inDock(256),
      ic13: inDock(256),
      ic09: inDock(512),
      ic14: inDock(512),
      ic10: inDock(1024),
    }),
  };
}
