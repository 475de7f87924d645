import { createFramebuffer, type Framebuffer } from '../../tandy/framebuffer.ts';
import { drawHead } from '../../ui/pictures/page.ts';
import { drawPowerBars, holeTitle } from '../../ui/pictures/status.ts';
import type { RatedHole } from '../catalogue.ts';
import { terrainOf } from '../terrain.ts';
import { ballStamp } from './ball-sprites.ts';
import { createHoleView } from './hole-view.ts';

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
