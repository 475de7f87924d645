import { type Box, centreOf, covers } from '../../../holes/shape.ts';
import { type Art, art, drawArt } from '../../tandy/art.ts';
import { type Framebuffer, WIDTH } from '../../tandy/framebuffer.ts';
import { BLUE, LIGHT_BLUE } from '../../tandy/palette.ts';
import type { Place } from '../intent.ts';
import { fillBox } from './page.ts';

/** A picture in the top row that can be clicked. */
export type Button = { readonly box: Box; readonly icon: Art };

const BUTTON_WIDTH = 24;

export const buttonAt = (fromRight: number, rows: string): Button => ({
  box: [WIDTH - (fromRight + 1) * BUTTON_WIDTH, 0, WIDTH - fromRight * BUTTON_WIDTH - 1, 15],
  icon: art(rows),
});

export const PAUSE_BUTTON = buttonAt(0, '.ff..ff. '.repeat(8).trim());

/** A click that overshoots the top or the right of the picture still counts. */
export const isOn = ({ box }: Button, { x, y }: Place): boolean =>
  y <= box[3] && covers(box, Math.min(x, WIDTH - 1), Math.max(y, 0));

export function drawButton(screen: Framebuffer, { box, icon }: Button): void {
  const [left, top, right, bottom] = box;
  const [x, y] = centreOf(box);
  fillBox(screen, [left + 1, top + 1, right - 1, bottom - 1, 3], LIGHT_BLUE);
  fillBox(screen, [left + 2, top + 2, right - 2, bottom - 2, 2], BLUE);
  drawArt(screen, icon, x - 3, y - 3);
}
