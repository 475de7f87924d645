import type { Hole } from '../../../../holes/hole.ts';
import { CORAL } from '../../../../holes/paints.ts';
import { createRandom } from '../../../core/random.ts';
import { drawField } from '../../../minigolf/pictures/board/draw-field.ts';
import { drawCup, drawTee } from '../../../minigolf/pictures/board/tee-and-cup.ts';
import { createZones, mapZones } from '../../../minigolf/pictures/board/zones.ts';
import { drawMachinery, drawStillPieces } from '../../../minigolf/pictures/draw-pieces.ts';
import { FAIRGOERS } from '../../../minigolf/scenery/fair/fairgoers.ts';
import { lightAt } from '../../../minigolf/scenery/fair/lights.ts';
import { drawSky } from '../../../minigolf/scenery/fair/sky.ts';
import { type Art, art, drawArt } from '../../../tandy/art.ts';
import { cls, type Framebuffer, WIDTH } from '../../../tandy/framebuffer.ts';
import { BLACK, GREEN } from '../../../tandy/palette.ts';
import { paintedOnce } from '../../../ui/pictures/painted-once.ts';
import { drawBand, type Picture, stand } from './parts.ts';

const HORIZON = 52;
const FAR_OFF = art('.00.. 0000. 0000. .00.. 00000 00000 00000');
const NOTE = art('...###### ...###### ...#....# ...#....# ...#....# .###..### ####.#### .##...##.');

/** One lane with all four wonders on it, which the game's own painters draw and move. */
const HOLE: Hole = {
  name: '',
  tee: [24, 90],
  cup: [296, 90],
  colour: CORAL,
  field: [
    [10, 74, 100, 106, 8],
    [90, 68, 309, 111, 8],
  ],
  pieces: [
    { kind: 'windmill', box: [48, 64, 79, 115], gap: 34, period: 180 },
    { kind: 'drawbridge', box: [104, 68, 143, 111], gap: 20, period: 360 },
    { kind: 'roulette', box: [168, 70, 208, 110], period: 360 },
    { kind: 'bear', box: [222, 82, 282, 98], period: 360 },
  ],
};

/** Far off they are only heads. The nearest stand along the boards. */
function drawCrowd(screen: Framebuffer): void {
  for (let x = 0; x < WIDTH; x += 6)
    drawArt(screen, FAR_OFF, x, HORIZON - 7 + (((x * x) % 5) >> 1));
  for (let x = 2, index = 0; x < WIDTH; index++) {
    const person = FAIRGOERS[(index * 3 + (index >> 3)) % FAIRGOERS.length] as Art;
    stand(screen, person, [x, HORIZON + 11], lightAt(index + (index >> 2)));
    x += (person[0]?.length ?? 0) + 4;
  }
}

function drawCourse(screen: Framebuffer): void {
  const zones = createZones();
  cls(screen, GREEN);
  drawSky(screen, HORIZON, createRandom(1929));
  drawBand(screen, HORIZON, HORIZON + 11, BLACK);
  drawCrowd(screen);
  mapZones(zones, HOLE);
  drawField(screen, HOLE, zones);
  drawStillPieces(screen, HOLE);
  drawTee(screen, HOLE.tee);
  drawCup(screen, HOLE.cup);
}

export const CRAZE: Picture = {
  still: paintedOnce(drawCourse),
  drawMoving(screen, clock) {
    for (let note = 0; note < 6; note++) {
      const bob = Math.round(3 * Math.sin(clock / 15 + note * 2));
      drawArt(screen, NOTE, 112 + note * 35, 23 + bob, { ink: lightAt(note + 1) });
    }
    drawMachinery(screen, HOLE, clock);
  },
};
