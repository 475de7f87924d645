import { type Framebuffer, pset } from './framebuffer.ts';
import { fill } from './line.ts';

/** A small picture as text: a hex digit is that colour, `#` is the ink, and `.` is left as it is. */
export type Art = readonly string[];

export type ArtStyle = {
  readonly ink?: number;
  readonly scale?: number;
  readonly mirrored?: boolean;
};

export function drawArt(
  screen: Framebuffer,
  art: Art,
  left: number,
  top: number,
  { ink = 15, scale = 1, mirrored = false }: ArtStyle = {},
): void {
  art.forEach((row, rowIndex) => {
    for (let column = 0; column < row.length; column++) {
      const mark = row.charAt(mirrored ? row.length - 1 - column : column);
      if (mark === '.') continue;
      const colour = mark === '#' ? ink : Number.parseInt(mark, 16);
      const x = left + column * scale;
      const y = top + rowIndex * scale;
      if (scale === 1) pset(screen, x, y, colour);
      else fill(screen, x, y, x + scale - 1, y + scale - 1, colour);
    }
  });
}

/** Art written on one line, with a space between its rows. */
export const art = (rows: string): Art => rows.split(' ');
