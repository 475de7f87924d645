import { decode } from 'fast-png';
import { describe, expect, test } from 'vitest';
import { letterbox } from '../../renderer/platform/display/room.ts';
import { freshFolder, SHELLS } from './support/index.ts';

/** Rounding in the compositor, in levels of 255. */
const COLOUR_TOLERANCE = 8;

function imageOf(png) {
  const { width, height, channels, data } = decode(png);
  const at = (x, y) => data.subarray((y * width + x) * channels, (y * width + x) * channels + 3);
  return { width, height, at };
}

const distance = (a, b) =>
  Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]), Math.abs(a[2] - b[2]));

/**
 * Walks a line of the screenshot beside the line of game pixels that it shows. On an even grid, a
 * device pixel lies either inside one game pixel, and must have its colour, or across one edge,
 * whose true position can be read from the blend.
 */
function measureLine(pixels, shownAt, length, findings) {
  const size = length / pixels.length;
  for (let at = 0; at < length; at++) {
    const next = Math.floor(at / size) + 1;
    const [before, after, shown] = [pixels[next - 1], pixels[next], shownAt(at)];
    const edge = next * size - at;
    if (edge >= 1 || !after || distance(before, after) === 0) {
      if (distance(shown, before) > COLOUR_TOLERANCE) findings.blurred++;
    } else {
      const shownEdge = distance(shown, after) / distance(before, after);
      findings.edges++;
      findings.worstShift = Math.max(findings.worstShift, Math.abs(shownEdge - edge));
    }
  }
}

async function measure(game) {
  const shot = imageOf(await game.screenshot());
  const canvasUrl = await game.peek(() => document.querySelector('canvas').toDataURL());
  const canvas = imageOf(Buffer.from(canvasUrl.split(',')[1], 'base64'));
  const pixel = (x, y) => canvas.at((x * canvas.width) / 320, (y * canvas.height) / 200);
  const { left, top, width, height } = letterbox(shot, false);
  const findings = { blurred: 0, edges: 0, worstShift: 0 };
  for (let y = 0; y < 200; y++) {
    const row = Array.from({ length: 320 }, (_, x) => pixel(x, y));
    const middle = top + Math.floor(((y + 0.5) * height) / 200);
    measureLine(row, (at) => shot.at(left + at, middle), width, findings);
  }
  for (let x = 0; x < 320; x++) {
    const column = Array.from({ length: 200 }, (_, y) => pixel(x, y));
    const middle = left + Math.floor(((x + 0.5) * width) / 320);
    measureLine(column, (at) => shot.at(middle, top + at), height, findings);
  }
  return findings;
}

describe.for(SHELLS)('in $shell', ({ launch }) => {
  test.for([1, 1.25, 1.5, 2])('pixels are equal and edges sharp at scale %d', async (scale) => {
    const game = await launch(freshFolder(), { scale });
    expect(await game.peek(() => devicePixelRatio)).toBe(scale);
    for (const [width, height] of [
      [701, 613],
      [1013, 577],
      [803, 602],
    ]) {
      await game.resize(width, height);
      await expect
        .poll(async () => Math.abs((await game.peek(() => innerWidth)) - width))
        .toBeLessThan(3);
      const { blurred, edges, worstShift } = await measure(game);
      expect(edges).toBeGreaterThan(500);
      expect(blurred, `${width}x${height}`).toBe(0);
      // Without blending, edges would be up to half a device pixel out.
      expect(worstShift, `${width}x${height}`).toBeLessThan(0.25);
    }
  });
});
