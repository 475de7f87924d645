import { art, drawArt } from '../../../tandy/art.ts';
import { disc } from '../../../tandy/circle.ts';
import { cls, type Framebuffer } from '../../../tandy/framebuffer.ts';
import { fill, line } from '../../../tandy/line.ts';
import * as Ink from '../../../tandy/palette.ts';
import { print } from '../../../tandy/print.ts';
import { drawSprite } from '../../../tandy/sprite-layer.ts';
import { MIDDLE } from '../../../ui/pictures/page.ts';
import { paintedOnce } from '../../../ui/pictures/painted-once.ts';
import { LABELS } from '../words.ts';
import { drawBand, drawMonitor, PICTURE_BOTTOM, type Picture } from './parts.ts';

const [SCENE_WIDTH, SCENE_HEIGHT] = [28, 15];
const ZOOM = 4;
const TOP = 23;
const SIX = [Ink.BLUE, Ink.GREEN, Ink.LIGHT_RED, Ink.YELLOW, Ink.WHITE, Ink.BLACK];
const CRAYON = art(
  '.....0000000000000000. ..000#f###########f##0 00####f###########f##0 ..000#f###########f##0 .....0000000000000000.',
);

/** A close look at a hole, in those six colours. */
function drawScene(screen: Framebuffer): void {
  fill(screen, 0, 0, SCENE_WIDTH, SCENE_HEIGHT, Ink.GREEN);
  fill(screen, 0, 5, SCENE_WIDTH, SCENE_HEIGHT, Ink.BLUE);
  disc(screen, 7, 9, 3, Ink.YELLOW, 1);
  disc(screen, 20, 11, 4, Ink.WHITE, 0.5);
  disc(screen, 20, 11, 3, Ink.BLACK, 0.3);
  line(screen, 20, 1, 20, 11, Ink.WHITE);
  for (let row = -3; row <= 3; row++)
    line(screen, 21, 4 + row, 25 - Math.abs(row), 4 + row, Ink.LIGHT_RED);
}

/** SCREEN 3 has half as many dots across, so each is `dotWidth` 2. */
function drawMode(screen: Framebuffer, left: number, dotWidth: number, labels: string[]): void {
  const { pixels } = drawSprite(SCENE_WIDTH, SCENE_HEIGHT, drawScene);
  const right = left + SCENE_WIDTH * ZOOM - 1;
  drawMonitor(screen, [left, TOP, right, TOP + SCENE_HEIGHT * ZOOM - 1]);
  for (let y = 0; y < SCENE_HEIGHT; y++) {
    for (let x = 0; x < SCENE_WIDTH; x += dotWidth) {
      const [atX, atY] = [left + x * ZOOM, TOP + y * ZOOM];
      const colour = pixels[y * SCENE_WIDTH + x] ?? 0;
      fill(screen, atX, atY, atX + dotWidth * ZOOM - 1, atY + ZOOM - 1, colour);
    }
  }
  labels.forEach((label, row) => {
    const ink = row ? Ink.WHITE : Ink.YELLOW;
    print(screen, label, (left + right) >> 1, 97 + row * 10, ink, {
      align: 'centre',
      shadow: Ink.BLACK,
    });
  });
}

export const SCREENS: Picture = {
  still: paintedOnce((screen) => {
    cls(screen, Ink.CYAN);
    drawBand(screen, 92, PICTURE_BOTTOM, Ink.BROWN);
    drawBand(screen, 92, 92, Ink.BLACK);
    drawMode(screen, 11, 2, [LABELS.coarse, LABELS.coarseSize]);
    drawMode(screen, 197, 1, [LABELS.fine, LABELS.fineSize]);
    SIX.forEach((ink, index) => {
      drawArt(screen, CRAYON, MIDDLE - 24 + (index % 2) * 4, 21 + index * 12, { ink, scale: 2 });
    });
  }),
};
