import type { Point } from '../../../../holes/shape.ts';
import { along } from '../../../minigolf/angles.ts';
import { bigTop, festoon } from '../../../minigolf/scenery/fair/big-rides.ts';
import { WOODS } from '../../../minigolf/scenery/park/trees.ts';
import { type Art, art, drawArt } from '../../../tandy/art.ts';
import { circle, disc } from '../../../tandy/circle.ts';
import { cls, type Framebuffer, WIDTH } from '../../../tandy/framebuffer.ts';
import { fill, line } from '../../../tandy/line.ts';
import * as Ink from '../../../tandy/palette.ts';
import { ICONS } from '../../../ui/pictures/icons.ts';
import { paintedOnce } from '../../../ui/pictures/painted-once.ts';
import { drawCup } from '../../../ui/pictures/sketch.ts';
import {
  drawBand,
  drawCloud,
  drawMonitor,
  drawPlainHole,
  drawSlab,
  PICTURE_BOTTOM,
  type Picture,
  stand,
} from './parts.ts';

const ROAD = 98;

const GIRL = art(
  '.....f...... .....5...... ....5e5..... ...5e5e5.... ..6666666... 6.6cccccc6.. 666c0cc0c66. 6.6cccccc6.c ...c4ff4c..c ....c44c..d. ...ddddddd.. ..dddddd....',
);
const PARENT = art(
  '............ ...00000.... ..0000000... ..00cccc0... ..00cc0cc... ..0ccccccc.. ...ccc4cc..0 ....ccc4...0 ..22222...0. ..2222222c0. ..22222..0.. ..22222..0..',
);

function drawLand(screen: Framebuffer): void {
  cls(screen, Ink.LIGHT_BLUE);
  for (let y = 46; y < ROAD; y++) if (y > 62 || y % 3 === 0) drawBand(screen, y, y, Ink.LIGHT_CYAN);
  disc(screen, 22, 32, 10, Ink.YELLOW);
  drawCloud(screen, [62, 28]);
  disc(screen, 30, 86, 80, Ink.LIGHT_GREEN, 0.22);
  disc(screen, 290, 92, 90, Ink.LIGHT_GREEN, 0.14);
  drawBand(screen, 86, ROAD, Ink.GREEN);
  drawBand(screen, ROAD, PICTURE_BOTTOM, Ink.DARK_GREY);
  drawBand(screen, ROAD, ROAD, Ink.GREY);

  stand(screen, bigTop(14, Ink.LIGHT_RED), [4, 76], Ink.LIGHT_RED);
  drawArt(screen, festoon(29, true), 36, 62);
  drawCup(screen, [46, 81], 2);
  disc(screen, 30, 82, 1, Ink.WHITE, 1);
  drawArt(screen, ICONS.home, 288, 62, { scale: 3 });
}

function drawIdea(screen: Framebuffer): void {
  const puffs: readonly (readonly [x: number, y: number, radius: number])[] = [
    [186, 52, 2],
    [195, 46, 4],
    [220, 41, 16],
    [234, 34, 17],
    [258, 34, 17],
    [272, 41, 16],
    [258, 49, 17],
    [234, 49, 17],
  ];
  for (const [x, y, radius] of puffs) disc(screen, x, y, radius + 1, Ink.BLACK);
  for (const [x, y, radius] of puffs) disc(screen, x, y, radius, Ink.WHITE);
  drawMonitor(screen, [225, 27, 267, 50]);
  drawPlainHole(screen, [225, 27, 267, 50]);
}

function drawWheel(screen: Framebuffer, hub: Point, clock: number): void {
  disc(screen, ...hub, 10, Ink.BLACK, 1);
  disc(screen, ...hub, 5, Ink.WHITE, 1);
  for (const spoke of [0, 120, 240])
    line(screen, ...hub, ...along(hub, spoke - clock * 9, 5), Ink.DARK_GREY);
}

function drawCar(screen: Framebuffer, clock: number): void {
  const y = 82 + (clock % 48 < 8 ? 1 : 0);
  const balloon: Point = [82 + (clock % 64 < 32 ? 0 : 1), 48];
  line(screen, ...balloon, 112, y - 8, Ink.WHITE);
  disc(screen, ...balloon, 8, Ink.PINK, 1.15);
  circle(screen, ...balloon, 8, Ink.MAGENTA, 1.15);
  disc(screen, balloon[0] - 3, balloon[1] - 4, 1, Ink.WHITE);

  drawSlab(screen, [104, y - 28, 186, y + 12, 12], Ink.YELLOW);
  drawSlab(screen, [110, y - 24, 142, y + 4, 6], Ink.LIGHT_CYAN);
  drawSlab(screen, [148, y - 24, 180, y + 4, 6], Ink.LIGHT_CYAN);
  drawArt(screen, GIRL, 114, y - 24, { scale: 2 });
  drawArt(screen, PARENT, 152, y - 24, { scale: 2 });
  drawSlab(screen, [86, y + 1, 216, y + 21, 7], Ink.YELLOW);
  fill(screen, 87, y + 14, 215, y + 15, Ink.BROWN);
  fill(screen, 145, y + 1, 145, y + 21, Ink.BLACK);
  for (const handle of [114, 151]) fill(screen, handle, y + 5, handle + 6, y + 6, Ink.BROWN);
  drawSlab(screen, [210, y + 6, 215, y + 10, 2], Ink.WHITE);
  drawSlab(screen, [86, y + 6, 88, y + 10], Ink.LIGHT_RED);
  for (const x of [112, 190]) drawWheel(screen, [x, 103], clock);
}

export const DRIVE: Picture = {
  still: paintedOnce((screen) => {
    drawLand(screen);
    drawIdea(screen);
  }),
  drawMoving(screen, clock) {
    const lap = WIDTH + 60;
    WOODS.slice(0, 3).forEach(({ trees, ink }, index) => {
      stand(
        screen,
        trees[0] as Art,
        [lap - ((clock + index * 127 + 100) % lap) - 30, ROAD - 2],
        ink,
      );
    });
    for (let x = -((clock * 2) % 48); x < WIDTH; x += 48)
      fill(screen, x, 114, x + 23, 115, Ink.WHITE);
    drawCar(screen, clock);
  },
};
