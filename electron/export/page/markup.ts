import type { Art } from '../../../renderer/tandy/art.ts';
import { BLACK, PALETTE } from '../../../renderer/tandy/palette.ts';

/** HTML that is safe to put in a page as it is. */
export type Markup = { readonly source: string };

type Content = Markup | string | number | undefined | readonly Content[];

function render(content: Content): string {
  if (content === undefined) return '';
  if (typeof content === 'object') {
    return 'source' in content ? content.source : content.map(render).join('');
  }
  return String(content).replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** A template that escapes all text put into it, so that no name can turn into markup. */
export const html = (parts: TemplateStringsArray, ...contents: readonly Content[]): Markup => ({
  source: parts.map((part, index) => part + render(contents[index])).join(''),
});

/** More digits would only make the page longer. */
export const rounded = (length: number): number => Math.round(length * 100) / 100;

const cssColour = (colour: number): string => `rgb(${PALETTE[colour]?.join(' ')})`;

/** Pixel art as shapes, which stay sharp on any printer. `#` takes the colour `ink`. */
export function artSvg(art: Art, ink = BLACK): Markup {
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
  return html`<svg viewBox="0 0 ${art[0]?.length} ${art.length}" shape-rendering="crispEdges" aria-hidden="true">${paths}</svg>`;
}
