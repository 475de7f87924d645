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

export const textWidth = (text: string): number => letters(text).length * GLYPH_SIZE;

/** The text, or its start and an ellipsis where it is longer than `columns`. */
export function shorten(text: string, columns: number): string {
  const all = letters(text);
  return all.length <= columns ? text : `${all.slice(0, columns - 1).join('')}…`;
}

/** Breaks at spaces, and inside a word only where it is longer than a line, as a path can be. */
export function wrap(
  text: string,
  columns: number,
  mostLines: number = Number.POSITIVE_INFINITY,
): string[] {
  const lines: string[] = [];
  let rest = letters(text.trim());
  while (rest.length > columns && lines.length + 1 < mostLines) {
    const space = rest.lastIndexOf(' ', columns);
    lines.push(rest.slice(0, space > 0 ? space : columns).join(''));
    rest = rest.slice(space > 0 ? space + 1 : columns);
  }
  return [...lines, shorten(rest.join(''), columns)];
}
