import { PLAYGROUND } from '../../../../holes/shape.ts';
import { between, pick, type Random } from '../../../core/random.ts';
import { type Art, drawArt } from '../../../tandy/art.ts';
import { cls, type Framebuffer } from '../../../tandy/framebuffer.ts';
import { GREEN } from '../../../tandy/palette.ts';

const TUFTS: readonly Art[] = [
  ['a.a', '.a.'],
  ['a.a.a', '.a.a.'],
  ['a', 'a'],
  ['..a', 'a.a'],
];
const SPACING = 14;

export function drawLawn(screen: Framebuffer, random: Random): void {
  cls(screen, GREEN);
  const jitter = (): number => between(random, 0, SPACING - 4);
  for (let y = PLAYGROUND[1]; y <= PLAYGROUND[3]; y += SPACING) {
    for (let x = PLAYGROUND[0]; x <= PLAYGROUND[2]; x += SPACING) {
      drawArt(screen, pick(random, TUFTS), x + jitter(), y + jitter());
    }
  }
}
