import type { Way } from '../../../ui/intent.ts';
import type { Lean } from './reading.ts';

/** A worn stick rests well off its centre, and a slight lean has no steady angle. */
const DEAD_ZONE = 0.45;
/** In a menu, a stick has to lean this far to count, and counts until it is back in the dead zone. */
const PUSHED = 0.65;

/** The stick as a d-pad. It keeps to the way that it had, so that a wobble is no second step. */
export function wayOf([x, y]: Lean, before: Way | undefined): Way | undefined {
  const along: Readonly<Record<Way, number>> = { left: -x, right: x, up: -y, down: y };
  if (before && along[before] > DEAD_ZONE) return before;
  const sideways = x < 0 ? 'left' : 'right';
  const way = Math.abs(x) > Math.abs(y) ? sideways : y < 0 ? 'up' : 'down';
  return along[way] > PUSHED ? way : undefined;
}

/** A stick that falls below this share of its furthest lean has been let go. */
const LET_GO = 0.85;
/** It has then sprung back, swung past its centre and come to rest within this many milliseconds. */
const SETTLING = 150;
/** From one reading to the next, a fall of this much is the start of letting go. */
const FALL = 0.03;
/** In degrees. A thumb that holds still trembles by less. */
const TREMBLE = 1.5;
/** One that has been on the stick since before this aim began may wander as far as this. */
const WANDER = 15;

/** Follows a stick, and gives a whole angle each time that it is aimed somewhere new. */
export function createStickAim(): (
  lean: Lean,
  isAiming: boolean,
  now: number,
) => number | undefined {
  let [furthest, previous, settledAt] = [0, 0, 0];
  let aimed: number | undefined;
  let slack = TREMBLE;

  return ([x, y], isAiming, now) => {
    const reach = Math.min(Math.hypot(x, y), 1);
    const isFalling = reach < previous - FALL;
    previous = reach;
    if (reach < furthest * LET_GO) {
      [furthest, settledAt, aimed] = [0, now + SETTLING, undefined];
    }
    if (reach < DEAD_ZONE || now < settledAt || isFalling) return undefined;
    furthest = Math.max(furthest, reach);
    const angle = (Math.atan2(-y, x) * 180) / Math.PI;
    const turned = aimed === undefined ? 180 : Math.abs(((angle - aimed + 540) % 360) - 180);
    if (isAiming && turned < slack) return undefined;
    [aimed, slack] = [angle, isAiming ? TREMBLE : WANDER];
    return isAiming ? (Math.round(angle) + 360) % 360 : undefined;
  };
}
