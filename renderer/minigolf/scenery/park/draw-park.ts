import { pick, type Random } from '../../../core/random.ts';
import type { Framebuffer } from '../../../tandy/framebuffer.ts';
import type { Lot } from '../lot.ts';
import { drawProps } from '../props.ts';
import { drawFlowerBed } from './flower-bed.ts';
import { drawFootpath, PAVINGS } from './footpath.ts';
import { drawLawn } from './lawn.ts';
import { planPark } from './plan-park.ts';
import { drawPond } from './pond.ts';

export function drawPark(screen: Framebuffer, lot: Lot, random: Random): void {
  drawLawn(screen, random);
  const paving = pick(random, PAVINGS);
  const { flowers, pond, walk, beds, props } = planPark(lot, random);
  drawFootpath(screen, walk, paving);
  if (pond) drawPond(screen, pond, random);
  for (const bed of beds) drawFlowerBed(screen, bed, flowers);
  drawProps(screen, props);
}
