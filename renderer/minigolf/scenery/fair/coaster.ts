import { between, type Random } from '../../../core/random.ts';
import { type Art, drawArt } from '../../../tandy/art.ts';
import { type Framebuffer, pset, WIDTH } from '../../../tandy/framebuffer.ts';
import { line } from '../../../tandy/line.ts';
import { BLACK, WHITE, YELLOW } from '../../../tandy/palette.ts';
import { lightAt } from './lights.ts';

const CAR: Art = ['.f.f.', '#####', '#####'];
const HUMPS = 3;

/** A wooden roller coaster in the distance, with lamps along its track. */
export function drawCoaster(
  screen: Framebuffer,
  horizon: number,
  height: number,
  random: Random,
): void {
  const length = between(random, 130, 170);
  const left = between(random, -20, WIDTH + 20 - length);
  const trackAt = (far: number): number => {
    const share = far / length;
    const hump = 0.68 - 0.32 * Math.cos(2 * Math.PI * HUMPS * share);
    return horizon - Math.round(height * hump * Math.sqrt(Math.sin(Math.PI * share)));
  };
  for (let far = 0; far < length; far++) {
    const [x, y] = [left + far, trackAt(far)];
    if (far % 5 === 0) line(screen, x, y, x, horizon, BLACK);
    for (let beam = horizon - 6; beam > y; beam -= 6) pset(screen, x, beam, BLACK);
    line(screen, x, y + 1, x + 1, trackAt(far + 1) + 1, BLACK);
    line(screen, x, y, x + 1, trackAt(far + 1), far % 4 ? WHITE : YELLOW);
  }
  for (let car = 0; car < 3; car++) {
    const far = (length >> 1) + 6 * car - 4;
    drawArt(screen, CAR, left + far - 2, trackAt(far) - 3, { ink: lightAt(car) });
  }
}
