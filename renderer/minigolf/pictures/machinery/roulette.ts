import type { PieceOf } from '../../../../holes/hole.ts';
import { BRICK } from '../../../../holes/paints.ts';
import { centreOf } from '../../../../holes/shape.ts';
import { onceFor } from '../../../core/remember.ts';
import { BLACK, BROWN, GREEN, LIGHT_GREEN, WHITE, YELLOW } from '../../../tandy/palette.ts';
import { cosine, ONE, sine } from '../../angles.ts';
import { cycleAngle, wheelRadius } from '../../machinery.ts';
import { padded } from '../board/boxes.ts';
import type { Brush } from './brush.ts';
import { groundTones } from './ground-tones.ts';

const POCKETS = 14;

/** The share of a turn, clockwise from the right, at which each pixel of a wheel's square lies. */
const turnsOf = onceFor((wheel: PieceOf<'roulette'>): Float32Array => {
  const radius = wheelRadius(wheel);
  const size = 2 * radius + 1;
  return Float32Array.from(
    { length: size * size },
    (_, index) =>
      Math.atan2(Math.floor(index / size) - radius, (index % size) - radius) / (2 * Math.PI),
  );
});

/** A gap in the golden rim is the spout. A white arrow on green points at it from the hub. */
export function drawWheel(brush: Brush, wheel: PieceOf<'roulette'>, clock: number): void {
  const [light, base] = groundTones(wheel.colour ?? BRICK);
  const centre = centreOf(wheel.box);
  const radius = wheelRadius(wheel);
  const spout = cycleAngle(wheel, clock);
  const [aheadX, aheadY] = [cosine(spout) / ONE, -sine(spout) / ONE];
  const turns = turnsOf(wheel);
  const hub = radius / 3.2;
  const head = Math.min(radius / 2, 8);

  // The outermost pixel on each side would be a spike on the rim.
  brush.flood(padded([...centre, ...centre], Math.max(radius - 1, 0)), (x, y) => {
    const dx = x - centre[0];
    const dy = y - centre[1];
    const far = Math.sqrt(dx * dx + dy * dy);
    const ahead = dx * aheadX + dy * aheadY;
    const aside = dy * aheadX - dx * aheadY;
    const wide = Math.abs(aside);
    if (far < hub / 2) return dx + dy < 0 ? WHITE : YELLOW;
    if (ahead > 0) {
      const toTip = radius - ahead;
      if (wide < (toTip < head ? toTip * 0.65 : 1.3)) return WHITE;
      if (wide < 2 + ahead * 0.26 && far > hub) return far > radius - 3 ? LIGHT_GREEN : GREEN;
    }
    if (far < hub) return far > hub - 1.2 ? YELLOW : BROWN;
    if (far > radius - 1.2) return BROWN;
    if (far > radius - 3) return YELLOW;
    const turn = turns[(dy + radius) * (2 * radius + 1) + dx + radius] ?? 0;
    const pocket = (turn + spout / 360 + 1) * POCKETS + 0.5;
    const isPip = Math.abs(far - radius + 6) < 0.9 && Math.abs((pocket % 1) - 0.5) * far < 2;
    if (Math.floor(pocket) & 1) return isPip ? light : base;
    return isPip ? WHITE : BLACK;
  });
}
