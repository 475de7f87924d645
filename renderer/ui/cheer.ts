import { sizeOf } from '../../holes/shape.ts';
import type { Badge } from '../core/player.ts';
import { type Art, drawArt } from '../tandy/art.ts';
import type { Framebuffer } from '../tandy/framebuffer.ts';
import { fill } from '../tandy/line.ts';
import { BLUE, WHITE, YELLOW } from '../tandy/palette.ts';
import { print } from '../tandy/print.ts';
import { drawBadge } from './pictures/badges.ts';

/** Good news in pictures. It takes no press, and play goes on beneath it. */
export type Cheer = {
  readonly picture: Art;
  readonly heading: string;
  readonly detail: string;
  readonly badges: readonly Badge[];
};

declare module './state.ts' {
  interface State {
    readonly cheer?: Cheer;
  }
}

/** It leaves the buttons at the end of the top row in sight. */
const RIGHT = 270;
const PICTURE_WIDTH = 32;
const MOST_LARGE_BADGES = 6;

export function drawCheer(screen: Framebuffer, { picture, heading, detail, badges }: Cheer): void {
  const [width, height] = sizeOf(picture);
  const zoom = height > 8 ? 1 : 2;
  const scale = badges.length > MOST_LARGE_BADGES ? 1 : 2;
  fill(screen, 0, 0, RIGHT, 15, BLUE);
  drawArt(screen, picture, (PICTURE_WIDTH - width * zoom) >> 1, 0, { scale: zoom });
  print(screen, heading, PICTURE_WIDTH + 2, 0, YELLOW);
  print(screen, detail, PICTURE_WIDTH + 2, 8, WHITE);
  badges.forEach((badge, index) => {
    const left = RIGHT - (badges.length - index) * (8 * scale + 2);
    drawBadge(screen, badge, left, 8 - 4 * scale, scale);
  });
}
