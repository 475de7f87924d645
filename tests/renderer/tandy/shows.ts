import { createFramebuffer, HEIGHT, point, WIDTH } from '../../../renderer/tandy/framebuffer.ts';
import { print, textWidth } from '../../../renderer/tandy/print.ts';

/** Whether the text can be read anywhere on the screen: whole, in one colour, and touching nothing. */
export function shows(screen, text) {
  const [model, width] = [createFramebuffer(), textWidth(text)];
  print(model, text, 0, 0, 15);
  const pixels = Array.from({ length: width * 8 }, (_, at) => [at % width, Math.floor(at / width)]);
  const [inkX, inkY] = pixels.find(([x, y]) => point(model, x, y) === 15);
  for (let top = 0; top <= HEIGHT - 8; top++)
    for (let left = 0; left <= WIDTH - width; left++) {
      const ink = point(screen, left + inkX, top + inkY);
      const fits = ([x, y]) =>
        (point(screen, left + x, top + y) === ink) === (point(model, x, y) === 15);
      if (pixels.every(fits)) return true;
    }
  return false;
}
