import { between, createRandom } from '../../core/random.ts';
import type { Framebuffer } from '../../tandy/framebuffer.ts';
import { fill } from '../../tandy/line.ts';
import { FOOT } from '../../ui/pictures/page.ts';

export const CONFETTI_TICKS = 180;

const random = createRandom(1000);
const FLAKES = Array.from({ length: 110 }, () => ({
  x: between(random, 4, 312),
  delay: between(random, 0, 60),
  speed: 1.45 + random(),
  sway: between(random, 0, 31),
  colour: between(random, 10, 15),
}));

/** Each flake keeps its colour all the way down: nothing flashes. */
export function drawConfetti(screen: Framebuffer, tick: number): void {
  for (const { x, delay, speed, sway, colour } of FLAKES) {
    const y = 16 + Math.floor((tick - delay) * speed);
    const left = x + (Math.abs(((tick + sway) % 32) - 16) >> 2);
    if (tick >= delay && y < FOOT - 2) fill(screen, left, y, left + 2, y + 1, colour);
  }
}
