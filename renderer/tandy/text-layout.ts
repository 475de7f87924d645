import { GLYPH_SIZE, letters } from './font.ts';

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
