import { type Framebuffer, pset, span } from './framebuffer.ts';

export function line(
  screen: Framebuffer,
  x1: number,
  y1: number,
  x2: number,
  y2: number,
  colour: number,
): void {
  // Always drawn downwards, so the order of the ends cannot matter.
  if (y2 < y1) {
    line(screen, x2, y2, x1, y1, colour);
    return;
  }
  const stepX = Math.sign(x2 - x1);
  const isSteep = y2 - y1 > Math.abs(x2 - x1);
  const major = Math.max(y2 - y1, Math.abs(x2 - x1));
  const minor = Math.min(y2 - y1, Math.abs(x2 - x1));
  let error = major >> 1;
  for (let step = 0, x = x1, y = y1; step <= major; step++) {
    pset(screen, x, y, colour);
    error -= minor;
    const sidesteps = error < 0;
    if (sidesteps) error += major;
    if (!isSteep || sidesteps) x += stepX;
    if (isSteep || sidesteps) y++;
  }
}

/** A filled rectangle: BASIC's LINE …,BF. */
export function fill(
  screen: Framebuffer,
  x1: number,
  y1: number,
  x2: number,
  y2: number,
  colour: number,
): void {
  for (let y = Math.min(y1, y2); y <= Math.max(y1, y2); y++) {
    span(screen, Math.min(x1, x2), Math.max(x1, x2), y, colour);
  }
}

/** A rectangle's outline: BASIC's LINE …,B. */
export function box(
  screen: Framebuffer,
  x1: number,
  y1: number,
  x2: number,
  y2: number,
  colour: number,
): void {
  fill(screen, x1, y1, x2, y1, colour);
  fill(screen, x1, y2, x2, y2, colour);
  line(screen, x1, y1, x1, y2, colour);
  line(screen, x2, y1, x2, y2, colour);
}
