import type { Way } from '../../../ui/intent.ts';

/** The part of a DOM gamepad that the game reads. */
export type RawPad = {
  readonly index: number;
  readonly mapping: string;
  readonly axes: readonly number[];
  readonly buttons: readonly { readonly pressed: boolean }[];
};

/** In the order of the standard mapping, which most other pads follow as far as Start. */
const BUTTONS = ['a', 'b', 'x', 'y', 'lb', 'rb', 'lt', 'rt', 'select', 'start'] as const;
const D_PAD: readonly Way[] = ['up', 'down', 'left', 'right'];
const FIRST_OF_D_PAD = 12;

export type PadButton = (typeof BUTTONS)[number] | Way;

/** Each from -1 to 1. Down is positive. */
export type Lean = readonly [x: number, y: number];

export type Reading = { readonly down: readonly PadButton[]; readonly lean: Lean };

const leanOf = (axes: readonly number[], first: number): Lean => [
  axes[first] ?? 0,
  axes[first + 1] ?? 0,
];

const waysOf = ([x, y]: Lean): Way[] =>
  D_PAD.filter((_, index) => ([-y, y, -x, x][index] as number) > 0.5);

const HAT_AXIS = 9;

/** A hat's one axis goes clockwise from up, -1 to 1 in seven steps. It rests off those steps. */
function hatWays(value: number): Way[] {
  const eighths = (value + 1) * 3.5;
  if (value > 1.01 || Math.abs(eighths - Math.round(eighths)) > 0.1) return [];
  const angle = (eighths * Math.PI) / 4;
  return waysOf([Math.sin(angle), -Math.cos(angle)]);
}

/** A pad that the browser does not know gives its d-pad as a hat, or as its last two axes. */
function unknownDPad({ axes }: RawPad): Way[] {
  if (axes.length > HAT_AXIS) return hatWays(axes[HAT_AXIS] as number);
  return [2, 6, 8].includes(axes.length) ? waysOf(leanOf(axes, axes.length - 2)) : [];
}

export function read(pad: RawPad): Reading {
  const isDown = (index: number): boolean => pad.buttons[index]?.pressed === true;
  const buttons = BUTTONS.filter((_, index) => isDown(index));
  const [left, right] = [leanOf(pad.axes, 0), leanOf(pad.axes, 2)];
  if (pad.mapping !== 'standard')
    return { down: [...buttons, ...unknownDPad(pad)], lean: pad.axes.length > 2 ? left : [0, 0] };
  return {
    down: [...buttons, ...D_PAD.filter((_, index) => isDown(FIRST_OF_D_PAD + index))],
    // Either stick, for either hand.
    lean: Math.hypot(...right) > Math.hypot(...left) ? right : left,
  };
}
