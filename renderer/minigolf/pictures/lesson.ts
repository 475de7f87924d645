import type { Hole } from '../../../holes/hole.ts';
import type { Box } from '../../../holes/shape.ts';
import { drawArt } from '../../tandy/art.ts';
import { type Framebuffer, pset } from '../../tandy/framebuffer.ts';
import { line } from '../../tandy/line.ts';
import { LIGHT_GREEN, LIGHT_RED, WHITE, YELLOW } from '../../tandy/palette.ts';
import { ICONS } from '../../ui/pictures/icons.ts';
import { drawKeyCap, drawPanel } from '../../ui/pictures/page.ts';
import { movesFor } from '../stroke.ts';

const LOW: Box = [2, 144, 317, 183];
const HIGH: Box = [2, 16, 317, 55];
const RUN_START = 104;
const RUN_END = 306;

const placeOn = (hole: Hole): Box => (hole.tee[1] > LOW[1] - 8 ? HIGH : LOW);

export const lessonHidesField = (hole: Hole): boolean =>
  hole.field.some((box) => box[3] > placeOn(hole)[1] && box[1] < placeOn(hole)[3]);

function drawAiming(screen: Framebuffer, top: number): void {
  drawKeyCap(screen, '↑', 21, top + 9);
  for (const [index, key] of [...'←↓→'].entries())
    drawKeyCap(screen, key, 9 + index * 12, top + 22);
  drawArt(screen, ICONS.ball, 51, top + 24);
  line(screen, 58, top + 23, 69, top + 12, WHITE);
  drawArt(screen, ['#####', '.####', '..###', '...##', '....#'], 66, top + 11);
  for (const [x, y] of [
    [55, 6],
    [59, 6],
    [63, 7],
    [74, 18],
    [75, 22],
    [75, 26],
  ] as const)
    pset(screen, x, top + y, WHITE);
}

/** A digit's key, and its ball's run. The hardest runs out and back. */
function drawRun(screen: Framebuffer, power: number, y: number, colour: number): void {
  const length = Math.round((movesFor(power) * (RUN_END - RUN_START)) / movesFor(5));
  const end = Math.min(RUN_START + length, RUN_END);
  const rebounds = RUN_START + length > RUN_END;
  drawKeyCap(screen, `${power}`, 88, y);
  for (let x = RUN_START; x < end; x += 2) pset(screen, x, y + (rebounds ? -1 : 3), colour);
  if (rebounds) {
    line(screen, RUN_END + 1, y - 2, RUN_END + 1, y + 8, WHITE);
    line(screen, RUN_END, y - 1, RUN_START, y + 3, colour);
    line(screen, RUN_START - 1, y - 2, RUN_START - 1, y + 8, WHITE);
    line(screen, RUN_START, y + 3, RUN_END - 20, y + 6, colour);
  }
  drawArt(screen, ICONS.ball, rebounds ? RUN_END - 20 : end - 1, rebounds ? y + 3 : y);
}

/** With no words: arrows aim, 1 taps, 5 crosses the screen and 9 is the hardest. */
export function drawLesson(screen: Framebuffer, hole: Hole): void {
  const [, top] = placeOn(hole);
  drawPanel(screen, placeOn(hole), WHITE);
  drawAiming(screen, top);
  drawRun(screen, 1, top + 4, LIGHT_GREEN);
  drawRun(screen, 5, top + 16, YELLOW);
  drawRun(screen, 9, top + 28, LIGHT_RED);
}
