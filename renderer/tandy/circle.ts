import { type Framebuffer, pset, span } from './framebuffer.ts';

/** Height over width, as BASIC's CIRCLE has it in SCREEN 5. */
const DEFAULT_ASPECT = 0.96;

/** Is given each point of one quadrant, as offsets from the centre. */
type Plot = (x: number, y: number) => void;

/** The midpoint algorithm. */
function traceRound(radius: number, plot: Plot): void {
  for (let x = radius, y = 0, error = 1 - radius; x >= y; ) {
    plot(x, y);
    plot(y, x);
    y++;
    if (error < 0) {
      error += 2 * y + 1;
    } else {
      x--;
      error += 2 * (y - x + 1);
    }
  }
}

/** Bresenham's, for half-axes `a` and `b`. */
function traceEllipse(a: number, b: number, plot: Plot): void {
  let across = 16 * (1 - 2 * a) * b * b;
  let down = 16 * a * a;
  let error = across + down;
  let y = 0;
  for (let x = a; x >= 0; ) {
    plot(x, y);
    const twice = 2 * error;
    if (twice <= down) {
      y++;
      down += 32 * a * a;
      error += down;
    }
    if (twice >= across || twice > down) {
      x--;
      across += 32 * b * b;
      error += across;
    }
  }
  for (; y < b; y++) plot(0, y);
}

function trace(radius: number, aspect: number, plot: Plot): void {
  if (aspect === 1) traceRound(radius, plot);
  else traceEllipse(radius, Math.round(radius * aspect), plot);
}

export function circle(
  screen: Framebuffer,
  x: number,
  y: number,
  radius: number,
  colour: number,
  aspect: number = DEFAULT_ASPECT,
): void {
  trace(radius, aspect, (dx, dy) => {
    pset(screen, x + dx, y + dy, colour);
    pset(screen, x - dx, y + dy, colour);
    pset(screen, x + dx, y - dy, colour);
    pset(screen, x - dx, y - dy, colour);
  });
}

/** A CIRCLE and all that it encloses, whatever was there. */
export function disc(
  screen: Framebuffer,
  x: number,
  y: number,
  radius: number,
  colour: number,
  aspect: number = DEFAULT_ASPECT,
): void {
  trace(radius, aspect, (dx, dy) => {
    span(screen, x - dx, x + dx, y + dy, colour);
    span(screen, x - dx, x + dx, y - dy, colour);
  });
}
