import { rememberLast } from '../../core/remember.ts';
import { createFramebuffer, type Framebuffer } from '../../tandy/framebuffer.ts';

/** Gives a sheet that is painted when first asked for. */
export const paintedOnce = (draw: (screen: Framebuffer) => void): (() => Framebuffer) =>
  rememberLast(() => {
    const sheet = createFramebuffer();
    draw(sheet);
    return sheet;
  });
