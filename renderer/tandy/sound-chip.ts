const CLOCK = 3_579_545;
const SILENT = 15;
/** Leaves room for three voices and the noise at once. */
const VOICE_LEVEL = 0.2;

export type Note = {
  /** One of the three square voices, or the noise. */
  readonly voice: 0 | 1 | 2 | 'noise';
  /** Start and length, in milliseconds. */
  readonly at: number;
  readonly length: number;
  readonly hertz: number;
  /** In steps of 2 dB, from 0 (full) to 15 (off). */
  readonly attenuation: number;
  /** Steps added over the note's length. */
  readonly fade: number;
};

export type Sound = readonly Note[];

/** The nearest pitch that the SN76496's ten-bit divider can make. */
export function chipPitch(hertz: number): number {
  const divider = Math.min(Math.max(Math.round(CLOCK / (32 * hertz)), 1), 1023);
  return CLOCK / (32 * divider);
}

export const chipLevel = (attenuation: number): number =>
  attenuation >= SILENT ? 0 : 10 ** (-attenuation / 10);

/** Gives the output, 1 or -1, after so many cycles. */
type Wave = (cycles: number) => number;

const square: Wave = (cycles) => (cycles % 1 < 0.5 ? 1 : -1);

function noise(): Wave {
  let register = 0x4000;
  let shifts = 0;
  return (cycles) => {
    for (; shifts < cycles; shifts++) {
      register = (register >> 1) | (((register ^ (register >> 1)) & 1) << 14);
    }
    return register & 1 ? 1 : -1;
  };
}

export function synthesise(sound: Sound, sampleRate: number): Float32Array<ArrayBuffer> {
  const toSamples = (milliseconds: number): number =>
    Math.round((milliseconds * sampleRate) / 1000);
  const samples = new Float32Array(
    Math.max(1, ...sound.map(({ at, length }) => toSamples(at) + toSamples(length))),
  );
  const levels = Array.from({ length: SILENT }, (_, step) => VOICE_LEVEL * chipLevel(step));
  for (const { voice, at, length, hertz, attenuation, fade } of sound) {
    const wave = voice === 'noise' ? noise() : square;
    const cyclesPerSample = chipPitch(hertz) / sampleRate;
    const [start, count] = [toSamples(at), toSamples(length)];
    for (let index = 0; index < count; index++) {
      const level = levels[attenuation + Math.floor((fade * index) / count)] ?? 0;
      samples[start + index] =
        (samples[start + index] ?? 0) + level * wave(index * cyclesPerSample);
    }
  }
  return samples;
}

const SCALE = ['C', 'C#', 'D', 'D#', 'E', 'F', 'F#', 'G', 'G#', 'A', 'A#', 'B'];

export type TuneStyle = Partial<Pick<Note, 'voice' | 'attenuation' | 'fade'>>;

/** Reads notes such as `C5 E5 - G5:3`. `-` is a rest, and `:3` makes a note three beats long. */
export function tune(
  notes: string,
  beat: number,
  { voice = 0, attenuation = 2, fade = 6 }: TuneStyle = {},
): Sound {
  let beats = 0;
  return notes.split(' ').flatMap((written) => {
    const [name = '', count = '1'] = written.split(':');
    const at = beats * beat;
    beats += Number(count);
    if (name === '-') return [];
    const semitone = SCALE.indexOf(name.slice(0, -1)) + 12 * Number(name.slice(-1));
    const hertz = 440 * 2 ** ((semitone - 57) / 12);
    return [{ voice, at, length: Number(count) * beat * 0.92, hertz, attenuation, fade }];
  });
}
