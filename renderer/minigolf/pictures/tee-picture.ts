import { createFramebuffer, type Framebuffer } from '../../tandy/framebuffer.ts';
import type { RatedHole } from '../catalogue.ts';
import { terrainOf } from '../terrain.ts';
import { ballStamp } from './ball-sprites.ts';
import { createHoleView } from './hole-view.ts';
import { emptyStatusPainter } from './status.ts';

/** A hole with the ball on its tee, and nobody playing. */
export function teePicture(hole: RatedHole, number: number): Framebuffer {
  const screen = createFramebuffer();
  createHoleView(terrainOf(hole, 'plain'), number)(screen, true, {
    clock: 0,
    stamps: [ballStamp(hole.tee)],
    status: emptyStatusPainter(hole, number),
  });
  return screen;
}
