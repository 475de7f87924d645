import { createFramebuffer, HEIGHT, point, WIDTH } from '../../../renderer/tandy/framebuffer.ts';
import { print, textWidth } from '../../../renderer/tandy/print.ts';

/** The middle of each place where this text can be read, in any ink, from the top down. */
export function placesOf(screen, text, [left, top, right, bottom] = [0, 0, WIDTH, HEIGHT]) {
  const width = textWidth(text);
  const sample = createFramebuffer();
  print(sample, text, 0, 0, 1);
  const cells = Array.from({ length: width * 8 }, (_, at) => [at % width, Math.floor(at / width)]);
  const [inkX, inkY] = cells.find(([x, y]) => point(sample, x, y) === 1);
  const places = [];
  for (let y = Math.max(top, 0); y <= Math.min(bottom, HEIGHT) - 8; y++)
    for (let x = Math.max(left, 0); x <= Math.min(right, WIDTH) - width; x++) {
      const ink = point(screen, x + inkX, y + inkY);
      const matches = ([dx, dy]) =>
        (point(screen, x + dx, y + dy) === ink) === (point(sample, dx, dy) === 1);
      if (cells.every(matches)) places.push([x + (width >> 1), y + 4]);
    }
  return places;
}

/** The lowest, so that a key cap is found before the same word in a heading. */
export function placeOf(screen, text, within?) {
  const place = placesOf(screen, text, within).at(-1);
  if (!place) throw new Error(`"${text}" is not on the screen`);
  return place;
}
