import type { Hole } from '../../../holes/hole.ts';
import { PLAYGROUND } from '../../../holes/shape.ts';
import { pointOf } from '../../minigolf/cells.ts';
import { flawNotice } from '../../minigolf/explain-flaw.ts';
import { circle } from '../../tandy/circle.ts';
import { type Framebuffer, HEIGHT, pset, WIDTH } from '../../tandy/framebuffer.ts';
import { fill } from '../../tandy/line.ts';
import { LIGHT_RED, RED, WHITE } from '../../tandy/palette.ts';
import { wrap } from '../../tandy/print.ts';
import { printCentred } from '../../ui/pictures/page.ts';
import type { Findings } from '../edits/inspect.ts';

/** The hole's own par comes before the model's. */
export const parWords = ({ par: model, flaw }: Findings, { par = model }: Hole): string =>
  par !== undefined ? `Par ${par}` : flaw ? 'No par' : 'Par …';

export const flawWords = ({ flaw }: Findings): string | undefined => flaw && flawNotice(flaw);

/** Stripes over the dead spots, and a ring round the flaw, which may be a single pixel. */
export function drawFindings(screen: Framebuffer, { deadSpots = [], flaw }: Findings): void {
  for (const place of deadSpots) {
    const [x, y] = pointOf(place);
    if ((x + y) % 4 < 2) pset(screen, x, y, LIGHT_RED);
  }
  if (!flaw) return;
  circle(screen, ...flaw.at, 10, LIGHT_RED, 1);
  circle(screen, ...flaw.at, 11, LIGHT_RED, 1);
  circle(screen, ...flaw.at, 12, WHITE, 1);
}

/** The flaw in words, along the edge of the board that is further from it and from a row. */
export function drawFlawNotice(screen: Framebuffer, findings: Findings, row: number): void {
  const words = flawWords(findings);
  if (!words) return;
  const lines = wrap(words, 39);
  const height = lines.length * 10 + 3;
  const rows = [row, findings.flaw?.at[1] ?? row];
  const top =
    Math.min(...rows) > HEIGHT - Math.max(...rows) ? PLAYGROUND[1] : PLAYGROUND[3] + 1 - height;
  fill(screen, 0, top, WIDTH - 1, top + height - 1, RED);
  lines.forEach((line, index) => {
    printCentred(screen, line, top + 3 + index * 10);
  });
}
