import { sizeOf } from '../../holes/shape.ts';
import type { Badge } from '../core/player.ts';
import { type Art, drawArt } from '../tandy/art.ts';
import { type Framebuffer, WIDTH } from '../tandy/framebuffer.ts';
import { fill } from '../tandy/line.ts';
import { BLUE, WHITE, YELLOW } from '../tandy/palette.ts';
import { print, shorten } from '../tandy/print.ts';
import { drawBadge } from './pictures/badges.ts';

/** Good news in pictures. It takes no press, and hangs over the edge of the board. */
export type Cheer = {
  readonly pictures: readonly Art[];
  readonly heading: string;
  readonly detail: string;
  readonly badges: readonly Badge[];
};

declare module './state.ts' {
  interface State {
    readonly cheer?: Cheer;
  }
}

const RIGHT = WIDTH - 1;
const PICTURE_WIDTH = 30;
const MOST_LARGE_BADGES = 3;
const TEXT_COLUMNS = 15;

export function drawCheer(screen: Framebuffer, { pictures, heading, detail, badges }: Cheer): void {
  const scale = badges.length > MOST_LARGE_BADGES ? 1 : 2;
  const badgePitch = 8 * scale + 2;
  const textLeft = badges.length * badgePitch + 4;
  fill(screen, 0, 0, RIGHT, 15, BLUE);
  badges.forEach((badge, index) => {
    drawBadge(screen, badge, 2 + index * badgePitch, 8 - 4 * scale, scale);
  });
  const textRight = Math.max(
    print(screen, heading, textLeft, 0, YELLOW),
    print(screen, shorten(detail, TEXT_COLUMNS), textLeft, 8, WHITE),
  );
  // Too many for the room overlap, like a hand of cards.
  const room = RIGHT - PICTURE_WIDTH - textRight - 4;
  const pitch = Math.min(PICTURE_WIDTH, Math.floor(room / Math.max(1, pictures.length - 1)));
  pictures.forEach((picture, index) => {
    const [width, height] = sizeOf(picture);
    const zoom = height > 8 ? 1 : 2;
    const left = textRight + 4 + index * pitch + ((PICTURE_WIDTH - width * zoom) >> 1);
    drawArt(screen, picture, left, 0, { scale: zoom });
  });
}
