import { type Box, boxAt, PLAYGROUND, type Point, sizeOf } from '../../../../holes/shape.ts';
import { type Art, drawArt } from '../../../tandy/art.ts';
import type { Framebuffer } from '../../../tandy/framebuffer.ts';
import { WHITE } from '../../../tandy/palette.ts';
import { print } from '../../../tandy/print.ts';

const FLAG: Art = [
  '.00.....................',
  '0ee0000000000000000.....',
  '0ee0ccccccccccccccc0000.',
  '.f70444444444444444cccc0',
  '.f7044444444444444444440',
  '.f7044444444444444444440',
  '.f704444444444444444440.',
  '.f70444444444444444440..',
  '.f70444444444444444440..',
  '.f704444444444444444440.',
  '.f7044444444444444444440',
  '.f7044444444444444444440',
  '.f7000000000000000044440',
  '.f70...............0000.',
  '.f70....................',
  '.f70....................',
  '.f70....................',
  '.f70....................',
  '0f700.0.0...............',
  '088800.0................',
];

const SIZE = sizeOf(FLAG);

/** The box nearest the cup in which the flag may stand, if any is within reach. */
export function placeFlag(
  [cupX, cupY]: Point,
  mayStand: (box: Box) => boolean,
  reach = Number.POSITIVE_INFINITY,
): Box | undefined {
  const [left, top, right, bottom] = PLAYGROUND;
  let best: Box | undefined;
  let least = reach ** 2;
  for (let y = top; y + SIZE[1] - 1 <= bottom; y += 2) {
    for (let x = left; x + SIZE[0] - 1 <= right; x += 2) {
      const distance = (x + SIZE[0] / 2 - cupX) ** 2 + (y + SIZE[1] - cupY) ** 2;
      if (distance >= least || !mayStand(boxAt(x, y, SIZE))) continue;
      best = boxAt(x, y, SIZE);
      least = distance;
    }
  }
  return best;
}

export function drawFlag(screen: Framebuffer, [left, top]: Box, number: number): void {
  drawArt(screen, FLAG, left, top);
  print(screen, String(number), left + 13, top + 4, WHITE, { align: 'centre' });
}
