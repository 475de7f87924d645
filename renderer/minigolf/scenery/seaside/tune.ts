import { arrange } from '../../../tandy/score.ts';
import type { Sound } from '../../../tandy/sound-chip.ts';

/** A jig, as a concertina on the pier might play it. The second voice skips in after the bass. */
export const PIER_JIG: Sound = arrange({
  beat: 115,
  melody:
    'G5:2 D5 G5 A5 B5 D6:2 B5 G5:3 E5:2 G5 C6 B5 A5 B5:2 G5 A5:3 ' +
    'G5:2 D5 G5 A5 B5 D6:2 B5 E6:3 D6 C6 B5 A5:2 F#5 G5:2 D5 G5:3',
  second:
    '-:2 B4 -:2 D5 -:2 D5 -:2 B4 -:2 C5 -:2 E5 -:2 D5 F#5:3 ' +
    '-:2 B4 -:2 D5 -:2 D5 G5:3 -:2 D5 -:2 C5 B4:2 - B4:3',
  bass:
    'G3:2 - D3:2 - G3:2 - B2:2 - C3:2 - E3:2 - G3:2 - D3:3 ' +
    'G3:2 - D3:2 - B2:2 - C3:2 - D3:2 - D3:2 - G3:2 - G3:3',
});
