import { drawArt } from './art.ts';
import { GLYPH_SIZE, glyph, letters } from './font.ts';
import type { Framebuffer } from './framebuffer.ts';

export type TextStyle = {
  /** Which part of the text stands at x. */
  readonly align?: 'left' | 'centre' | 'right';
  readonly scale?: number;
  readonly shadow?: number;
};

const SHARE_LEFT_OF_X = { left: 0, centre: 0.5, right: 1 } as const;

/** Prints one line with its top at y, and returns the x at which it ends. */
export function print(
  screen: Framebuffer,
  text: string,
  x: number,
  y: number,
  ink: number,
  { align = 'left', scale = 1, shadow }: TextStyle = {},
): number {
  const arts = letters(text).map(glyph);
  const advance = GLYPH_SIZE * scale;
  const left = x - arts.length * advance * SHARE_LEFT_OF_X[align];
  const drawAll = (offset: number, colour: number): void => {
    arts.forEach((art, index) => {
      drawArt(screen, art, left + index * advance + offset, y + offset, { ink: colour, scale });
    });
  };
  if (shadow !== undefined) drawAll(Math.ceil(scale / 2), shadow);
  drawAll(0, ink);
  return left + arts.length * advance;
}
