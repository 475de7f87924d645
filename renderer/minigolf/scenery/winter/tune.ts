import { arrange } from '../../../tandy/score.ts';
import type { Sound } from '../../../tandy/sound-chip.ts';

/** A trot. The second voice is the harness bells, which shake between the hoofbeats of the bass. */
export const SLEIGH_BELLS: Sound = arrange({
  beat: 150,
  melody: 'D5 G5 B5:2 A5 G5 A5:2 E5 A5 C6:2 B5:3 - D6 B5 G5:2 C6 A5 E5:2 F#5 A5 D6 F#5 G5:4',
  second: '- D6 - D6 - E6 - E6 - E6 - E6 - D6 G6 D6 - G6 - G6 - E6 - E6 - D6 - D6 B5:4',
  bass: 'G3 - D3 - C3 - E3 - A3 - D3 - G3 - D3 - B2 - G3 - C3 - A3 - D3 - D3 - G3:4',
});
