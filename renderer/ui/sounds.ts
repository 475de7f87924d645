import type { Badge } from '../core/player.ts';
import { type Note, type Sound, tune } from '../tandy/sound-chip.ts';

export const hiss = (hertz: number, length: number, attenuation = 2, at = 0): Note => ({
  voice: 'noise',
  at,
  length,
  hertz,
  attenuation,
  fade: 12,
});

const harmony = (notes: string, beat: number): Sound =>
  tune(notes, beat, { voice: 1, attenuation: 5 });
const bass = (notes: string, beat: number): Sound =>
  tune(notes, beat, { voice: 2, attenuation: 4 });

export const MOVE = tune('E5', 22, { attenuation: 6 });
export const CHOOSE = tune('C5 G5', 45, { attenuation: 4 });
export const REFUSE = tune('E3 C3:2', 70);
export const TAKE_BACK = tune('G5 E5 C5', 45, { attenuation: 4 });
export const HOLED = [...tune('C5 E5 G5 C6:3', 85), ...harmony('- - E5 G5:3', 85)];
export const ACE = [
  ...tune('G4 C5 E5 G5 C6 E6 G6:3 E6:3 F6 F6 F6 G6:6', 95),
  ...harmony('E4 G4 C5 E5 G5 C6 E6:3 C6:3 D6 D6 D6 E6:6', 95),
  ...bass('C3:3 G3:3 C4:6 A#3:3 C4:6', 95),
];
export const FANFARE = [
  ...tune('C5:2 C5 C5 F5:4 A5:2 F5 A5 C6:4 A#5:2 A5:2 G5:2 C6:2 F6:8', 100),
  ...harmony('A4:2 A4 A4 C5:4 F5:2 C5 F5 A5:4 G5:2 F5:2 E5:2 G5:2 A5:8', 100),
  ...bass('F3:4 A3:4 F3:4 C4:4 A#3:4 C4:4 F3:8', 100),
];

// Both games have these.
export const STRIKE = [hiss(6000, 25), ...tune('A4', 35, { fade: 12 })];
export const DROP = tune('G4 D4 G3:2', 45);
export const SAND = [hiss(9000, 220, 4)];
export const SPLASH = [hiss(2500, 500, 0), ...tune('- - C5 G5 - E5 C6', 50, { attenuation: 5 })];

/** Each animal's own tune announces its player's turn. */
export const BADGE_TUNES: Readonly<Record<Badge, Sound>> = {
  cat: tune('E5 G5 A5:2 G5 E5:3', 80),
  frog: tune('C3 G3 - - C3 G3 - - C4:2', 70),
  duck: tune('A4:2 - A4:2 - F4 F4 F4', 70),
  pig: tune('D4 F4 D4 - D4 F4 D5:3', 80),
  dog: tune('G3 G4 - - G3 G4 - C5:3', 65),
  fish: tune('C5 E5 D5 F5 E5 G5 F5 A5:2', 55),
  rabbit: tune('C5 - G5 - C5 - A5 - C6:2', 65),
  owl: tune('E5:3 - C5 C5:5', 100),
  fox: tune('A4 C5 E5 D#5 E5 - A5:2', 75),
  panda: tune('G4:2 A4:2 D5:2 E5 D5:3', 90),
  mouse: tune('E6 G6 E6 G6 - C7:2', 55),
  lion: tune('C4:2 G4:2 E4 G4 C5:4', 95),
};
