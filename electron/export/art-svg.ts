import type { Art } from '../../renderer/tandy/art.ts';
import { PALETTE } from '../../renderer/tandy/palette.ts';
import { html, type Markup } from './markup.ts';

export const cssColour = (colour: number): string => `rgb(${PALETTE[colour]?.join(' ')})`;

/** Pixel art as shapes, which stay sharp on any printer. `#` takes the colour `ink`. */
export function artSvg(art: Art, ink: number): Markup {
  const outlines = new Map<number, string>();
  art.forEach((row, y) => {
    for (const { 0: run, 1: mark = '#', index: x } of row.matchAll(/([^.])\1*/g)) {
      const colour = mark === '#' ? ink : Number.parseInt(mark, 16);
      outlines.set(colour, `${outlines.get(colour) ?? ''}M${x} ${y}h${run.length}v1H${x}z`);
    }
  });
  const paths = Array.from(
    outlines,
    ([colour, outline]) => html`<path fill="${cssColour(colour)}" d="${outline}"/>`,
  );
  return html`<svg viewBox="0 0 ${art[0]?.length} ${art.length}" aria-hidden="true">${paths}</svg>`;
}
