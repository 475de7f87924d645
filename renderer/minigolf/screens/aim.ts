import { type Arrow, isArrow, type Key } from '../../ui/keys.ts';
import { turnBetween, wrapAngle } from '../angles.ts';

const TAP = 5;
/** After 0.2 s a held key turns 120 degrees a second, or 15 with Shift. */
const HOLD_DELAY = 12;
const DEGREES_A_TICK = 2;
const FINE_TICKS = 4;

const DIRECTIONS: Readonly<Record<Arrow, number>> = { right: 0, up: 90, left: 180, down: 270 };

type HeldArrow = {
  readonly code: string;
  readonly direction: number;
  readonly isFine: boolean;
  ticks: number;
};

export type Aim = {
  angle: number;
  /** True if the key was one that aims. */
  press(key: Key): boolean;
  tick(): void;
  isTurning(): boolean;
  /** Turns by the shorter way, and stops exactly there. */
  swing(towards: number, most: number): void;
};

/** `held` is the live set of keys that are down. */
export function createAim(angle: number, held: ReadonlySet<string>): Aim {
  let arrows: HeldArrow[] = [];
  const heldArrows = (): HeldArrow[] => arrows.filter(({ code }) => held.has(code));

  /** The newest key's direction, or the diagonal if one at right angles to it is down too. */
  function target(newest: HeldArrow): number {
    const partner = heldArrows().findLast(
      ({ direction }) => Math.abs(turnBetween(newest.direction, direction)) === 90,
    );
    return partner
      ? newest.direction + turnBetween(newest.direction, partner.direction) / 2
      : newest.direction;
  }

  const aim: Aim = {
    angle,
    swing(towards, most) {
      aim.angle = wrapAngle(
        aim.angle + Math.min(Math.max(turnBetween(aim.angle, towards), -most), most),
      );
    },
    press({ name, code, shift, isRepeat }) {
      if (name === 'nudgeLeft' || name === 'nudgeRight') {
        aim.angle = wrapAngle(aim.angle + (name === 'nudgeLeft' ? 1 : -1));
        return true;
      }
      if (!isArrow(name)) return false;
      // The keyboard's own repeat differs between machines, so a held key turns by our clock.
      if (isRepeat) return true;
      const arrow = { code, direction: DIRECTIONS[name], isFine: shift, ticks: 0 };
      arrows = [...heldArrows().filter((other) => other.code !== code), arrow];
      aim.swing(target(arrow), shift ? 1 : TAP);
      return true;
    },
    tick() {
      const still = heldArrows();
      const newest = still.at(-1);
      // Two keys never come up in the same instant: the one that lingers must not undo the diagonal.
      if (newest && still.length < arrows.length) newest.ticks = 0;
      arrows = still;
      if (!newest || ++newest.ticks <= HOLD_DELAY) return;
      aim.swing(
        target(newest),
        newest.isFine ? Number(newest.ticks % FINE_TICKS === 0) : DEGREES_A_TICK,
      );
    },
    isTurning: () => heldArrows().length > 0,
  };
  return aim;
}
