import { type Note, readPart, type Sound, tune } from './sound-chip.ts';

/** One part for each of the chip's voices, written as `tune` reads them. The lowest note is A2. */
export type Score = {
  /** In milliseconds. */
  readonly beat: number;
  readonly melody: string;
  readonly second?: string;
  readonly bass?: string;
  /** For the noise, with the names in `DRUMS` for notes. */
  readonly drums?: string;
};

/** A tap, a snare and a cymbal. */
const DRUMS: Readonly<Record<string, Pick<Note, 'hertz' | 'length' | 'attenuation'>>> = {
  t: { hertz: 14_000, length: 40, attenuation: 8 },
  s: { hertz: 7000, length: 90, attenuation: 6 },
  X: { hertz: 14_000, length: 700, attenuation: 5 },
};

const drumming = (part: string, beat: number): Sound =>
  readPart(part).flatMap(({ name, start }) => {
    const drum = DRUMS[name];
    return drum ? [{ ...drum, voice: 'noise', at: start * beat, fade: 9 }] : [];
  });

/** The melody stands out, and holds its notes better than the voices beneath it. */
export const arrange = ({ beat, melody, second = '-', bass = '-', drums = '-' }: Score): Sound => [
  ...tune(melody, beat, { attenuation: 2, fade: 4 }),
  ...tune(second, beat, { voice: 1, attenuation: 5 }),
  ...tune(bass, beat, { voice: 2, attenuation: 4 }),
  ...drumming(drums, beat),
];
