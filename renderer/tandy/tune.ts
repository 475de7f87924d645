import type { Note, Sound } from './sound-chip.ts';

const SCALE = ['C', 'C#', 'D', 'D#', 'E', 'F', 'F#', 'G', 'G#', 'A', 'A#', 'B'];

export type TuneStyle = Partial<Pick<Note, 'voice' | 'attenuation' | 'fade'>>;

/** Reads notes such as `C5 E5 - G5:3`: a name and octave, or `-` to rest, then any beats but one. */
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
