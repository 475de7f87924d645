import { type Box, centreOf } from '../../../holes/shape.ts';
import type { Seat } from '../../core/round.ts';
import { type Art, drawArt } from '../../tandy/art.ts';
import type { Framebuffer } from '../../tandy/framebuffer.ts';
import { BADGE_ART } from '../../ui/pictures/badges.ts';

export const animalsOf = (seats: readonly Seat[]): Art[] =>
  seats.flatMap(({ badge }) => (badge ? [BADGE_ART[badge]] : []));

const SIDE = 8;
const GAP = 3;

/** Animals or icons side by side, in the middle of a box. */
export function drawLineUp(screen: Framebuffer, arts: readonly Art[], box: Box, scale = 1): void {
  const [x, y] = centreOf(box);
  const step = SIDE * scale + GAP;
  const left = x + 1 - ((arts.length * step - GAP) >> 1);
  arts.forEach((art, index) => {
    drawArt(screen, art, left + index * step, y + 1 - (SIDE * scale) / 2, { scale });
  });
}
