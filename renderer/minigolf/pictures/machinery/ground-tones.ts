import { BLACK, CYAN, DARK_GREY, GREY, WHITE } from '../../../tandy/palette.ts';
import { type Tones, tonesOf } from '../board/tones.ts';

const isGrey = (colour: number): boolean => colour === GREY || colour === DARK_GREY;

/** Tones for what the ball rolls over. On either grey, XOR would turn it into the other. */
export function groundTones(colour: number): Tones {
  const [light, base, dark] = tonesOf(colour);
  if (base === WHITE || base === GREY) return [CYAN, WHITE, CYAN];
  return [isGrey(light) ? WHITE : light, isGrey(base) ? BLACK : base, isGrey(dark) ? BLACK : dark];
}
