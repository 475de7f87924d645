import { point } from '../../../renderer/tandy/framebuffer.ts';

/** A part of the screen as rows of hex digits, with a dot for black. */
export const pictureOf = (screen, width, height, left = 0, top = 0) =>
  Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => point(screen, left + x, top + y).toString(16))
      .join('')
      .replaceAll('0', '.'),
  );

/** Rows from a template string, one to a line. */
export const rows = ([text]) => text.trim().split(/\s+/);
