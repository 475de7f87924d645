import { arrange } from '../../../tandy/score.ts';
import type { Sound } from '../../../tandy/sound-chip.ts';

/** A waltz: the bass takes the first beat of each bar, and the second voice the other two. */
export const BARREL_ORGAN: Sound = arrange({
  beat: 170,
  melody: 'A5 G#5 A5 C6:2 F5 G5 F#5 G5 A#5:3 A5 C6 F6 D6:2 A#5 C6 E5 G5 F5:3',
  second: '- C5 C5 - A4 A4 - C5 C5 - E5 E5 - C5 C5 - D5 D5 - A#4 A#4 A4:3',
  bass: 'F3 -:2 C3 -:2 E3 -:2 C3 -:2 F3 -:2 A#2 -:2 C3 -:2 F3:3',
});
