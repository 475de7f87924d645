import type { Box } from '../../../holes/shape.ts';
import type { PlayerResult } from '../../core/history.ts';
import { type Framebuffer, pset } from '../../tandy/framebuffer.ts';
import { fill } from '../../tandy/line.ts';
import { GREY, LIGHT_CYAN, LIGHT_GREEN, WHITE } from '../../tandy/palette.ts';
import { print } from '../../tandy/print.ts';

/** A bar for each round: strokes over or under par for a hole, so long and short rounds compare. */
export function drawProgressChart(
  screen: Framebuffer,
  outings: readonly PlayerResult[],
  [left, top, right, bottom]: Box,
): void {
  const values = outings.map(({ toPar, holes }) => toPar / holes);
  const highest = Math.max(1, ...values);
  const lowest = Math.min(-0.5, ...values);
  const yOf = (value: number): number =>
    Math.round(top + ((highest - value) * (bottom - top)) / (highest - lowest));
  const firstBar = left + 30;
  const pitch = Math.min(20, Math.floor((right - firstBar) / Math.max(1, values.length)));
  print(screen, 'Par', left, Math.min(yOf(0) - 3, bottom - 7), GREY);
  for (let x = firstBar - 3; x <= right; x += 2) pset(screen, x, yOf(0), GREY);
  values.forEach((value, index) => {
    const x = firstBar + index * pitch;
    fill(
      screen,
      x,
      yOf(0),
      x + pitch - 3,
      yOf(value),
      value < 0 ? LIGHT_GREEN : value === 0 ? WHITE : LIGHT_CYAN,
    );
  });
}
