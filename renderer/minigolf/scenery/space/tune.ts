import { arrange } from '../../../tandy/score.ts';
import type { Sound } from '../../../tandy/sound-chip.ts';

/** Wide leaps over a rippling second voice. The raised fourth, G sharp, makes it float. */
export const WEIGHTLESS: Sound = arrange({
  beat: 150,
  melody: 'D5:2 A5:3 F#5 G#5:2 B5 A5:3 B5:2 E6:3 C#6 G#5 A5 E6 D6:3',
  second: 'D4 A4 E5 F#4 A4 D5 E4 B4 E5 F#4 A4 D5 G#4 B4 E5 E4 A4 C#5 E4 B4 C#5 F#5:3',
  bass: 'D3:6 E3:3 D3:3 E3:3 A2:6 D3:3',
});
