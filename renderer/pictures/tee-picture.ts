import type { RatedHole } from '../minigolf/catalogue.ts';
import { terrainOf } from '../minigolf/terrain.ts';
import { createFramebuffer, type Framebuffer } from '../tandy/framebuffer.ts';
import { ballStamp } from './ball-sprites.ts';
import { createHoleView } from './hole-view.ts';
import { drawHead } from './page.ts';
import { drawPowerBars, holeTitle } from './status.ts';

/** A hole with the ball on its tee, and nobody playing. */
export function teePicture(hole: RatedHole, number: number): Framebuffer {
  const screen = createFramebuffer();
  const status = (): void => {
    drawHead(screen, holeTitle(number, hole.name), `Par ${hole.par}`);
    drawPowerBars(screen);
  };
  createHoleView(terrainOf(hole, 'plain'), number)(screen, true, {
    clock: 0,
    stamps: [ballStamp(hole.tee)],
    status,
  });
  return screen;
}
