import type { Box } from '../../../holes/shape.ts';
import { type Art, type ArtStyle, drawArt } from '../../tandy/art.ts';
import type { Framebuffer } from '../../tandy/framebuffer.ts';

/** Something that stands up from the ground, and so may hide what is behind it. */
export type Prop = ArtStyle & { readonly art: Art; readonly box: Box };

export function drawProps(screen: Framebuffer, props: readonly Prop[]): void {
  for (const prop of props.toSorted((a, b) => a.box[3] - b.box[3])) {
    drawArt(screen, prop.art, prop.box[0], prop.box[1], prop);
  }
}
