import { type Framebuffer, point, span } from './framebuffer.ts';

/** `travel` is the way the paint was going: 1 down, -1 up, 0 for the seed. */
type Run = readonly [left: number, right: number, y: number, travel: number];

/** Floods every colour but `border`. As in BASIC, a run already in `colour` stops the paint. */
export function paint(
  screen: Framebuffer,
  seedX: number,
  seedY: number,
  colour: number,
  border: number,
): void {
  const isOpen = (x: number, y: number): boolean => {
    const found = point(screen, x, y);
    return found !== border && found !== -1;
  };
  const runs: Run[] = isOpen(seedX, seedY) ? [[seedX, seedX, seedY, 0]] : [];

  function look(left: number, right: number, fromY: number, travel: number): void {
    const y = fromY + travel;
    for (let x = left; x <= right; x++) {
      const start = x;
      let needsPaint = false;
      for (; x <= right && isOpen(x, y); x++) needsPaint ||= point(screen, x, y) !== colour;
      if (needsPaint) runs.push([start, x - 1, y, travel]);
    }
  }

  for (let run = runs.pop(); run; run = runs.pop()) {
    const [runLeft, runRight, y, travel] = run;
    let [left, right] = run;
    while (isOpen(left - 1, y)) left--;
    while (isOpen(right + 1, y)) right++;
    span(screen, left, right, y, colour);
    if (travel === 0) {
      look(left, right, y, 1);
      look(left, right, y, -1);
    } else {
      look(left, right, y, travel);
      look(left, runLeft - 1, y, -travel);
      look(runRight + 1, right, y, -travel);
    }
  }
}
