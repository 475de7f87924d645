import { type Sound, tune } from '../../tandy/sound-chip.ts';

/** One part for each of the chip's voices, written as `tune` reads them. The lowest note is A2. */
export type Score = {
  /** In milliseconds. */
  readonly beat: number;
  readonly melody: string;
  readonly second?: string;
  readonly bass?: string;
};

/**
 * Softer than the game's other sounds, since a screen reader may be speaking. Write two phrases of
 * equal length, a few seconds in all: the first is also heard alone.
 */
export const placeTune = ({ beat, melody, second = '-', bass = '-' }: Score): Sound => [
  ...tune(melody, beat, { attenuation: 4, fade: 4 }),
  ...tune(second, beat, { voice: 1, attenuation: 7 }),
  ...tune(bass, beat, { voice: 2, attenuation: 6 }),
];

export function firstPhrase(whole: Sound): Sound {
  const half = Math.max(...whole.map(({ at, length }) => at + length)) / 2;
  return whole.filter(({ at }) => at < half);
}
