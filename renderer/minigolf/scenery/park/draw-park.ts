import { PLAYGROUND, type Point } from '../../../../holes/shape.ts';
import { between, pick, type Random } from '../../../core/random.ts';
import { type Art, drawArt } from '../../../tandy/art.ts';
import { disc } from '../../../tandy/circle.ts';
import { cls, type Framebuffer, pset } from '../../../tandy/framebuffer.ts';
import { BROWN, DARK_GREY, GREEN, GREY, WHITE, YELLOW } from '../../../tandy/palette.ts';
import { speckle } from '../../pictures/materials.ts';
import { drawProps, type Lot } from '../lot.ts';
import { WALK_REACH } from '../walk.ts';
import { drawFlowerBed } from './flower-bed.ts';
import { planPark } from './plan-park.ts';
import { drawPond } from './pond.ts';

type Paving = { readonly kerb: number; readonly surface: number; readonly grit: number };

const PAVINGS: readonly Paving[] = [
  { kerb: BROWN, surface: YELLOW, grit: BROWN },
  { kerb: DARK_GREY, surface: GREY, grit: WHITE },
  { kerb: BROWN, surface: GREY, grit: DARK_GREY },
  { kerb: DARK_GREY, surface: BROWN, grit: YELLOW },
];

function drawFootpath(screen: Framebuffer, walk: readonly Point[], paving: Paving): void {
  for (const [x, y] of walk) disc(screen, x, y, WALK_REACH, paving.kerb, 0.8);
  for (const [x, y] of walk) disc(screen, x, y, WALK_REACH - 1, paving.surface, 0.8);
  for (const [x, y] of walk) {
    if (speckle(x, y) < 5)
      pset(screen, x + (speckle(y, x) % 5) - 2, y + speckle(x, y) - 2, paving.grit);
  }
}

const TUFTS: readonly Art[] = [
  ['a.a', '.a.'],
  ['a.a.a', '.a.a.'],
  ['a', 'a'],
  ['..a', 'a.a'],
];
const TUFT_SPACING = 14;

function drawLawn(screen: Framebuffer, random: Random): void {
  cls(screen, GREEN);
  const jitter = (): number => between(random, 0, TUFT_SPACING - 4);
  for (let y = PLAYGROUND[1]; y <= PLAYGROUND[3]; y += TUFT_SPACING) {
    for (let x = PLAYGROUND[0]; x <= PLAYGROUND[2]; x += TUFT_SPACING) {
      drawArt(screen, pick(random, TUFTS), x + jitter(), y + jitter());
    }
  }
}

export function drawPark(screen: Framebuffer, lot: Lot, random: Random): void {
  drawLawn(screen, random);
  const paving = pick(random, PAVINGS);
  const { flowers, pond, walk, beds, props } = planPark(lot, random);
  drawFootpath(screen, walk, paving);
  if (pond) drawPond(screen, pond, random);
  for (const bed of beds) drawFlowerBed(screen, bed, flowers);
  drawProps(screen, props);
}
