import { BLACK, CYAN, DARK_GREY, GREY, WHITE } from '../../tandy/palette.ts';

/** A colour where the light catches it, as itself, and in shade. */
export type Tones = readonly [light: number, base: number, dark: number];

/** None holds the field's blue, so whatever the ball cannot cross shows against the floor. */
const TONES: readonly Tones[] = [
  [8, 0, 0],
  [11, 9, 8],
  [10, 2, 0],
  [11, 3, 8],
  [12, 4, 0],
  [13, 5, 0],
  [14, 6, 4],
  [15, 7, 8],
  [7, 8, 0],
  [11, 9, 8],
  [15, 10, 2],
  [15, 11, 3],
  [15, 12, 4],
  [15, 13, 5],
  [15, 14, 6],
  [15, 15, 7],
];

export const tonesOf = (colour: number): Tones => TONES[colour] ?? [15, 7, 8];

const isGrey = (colour: number): boolean => colour === GREY || colour === DARK_GREY;

/** Tones for what the ball rolls over. None is grey: drawn by XOR on one grey, the ball would be the other. */
export function groundTones(colour: number): Tones {
  const [light, base, dark] = tonesOf(colour);
  if (base === WHITE || base === GREY) return [CYAN, WHITE, CYAN];
  return [isGrey(light) ? WHITE : light, isGrey(base) ? BLACK : base, isGrey(dark) ? BLACK : dark];
}
