import { type Sound, tune } from '../tandy/sound-chip.ts';
import { DROP, hiss, SAND, SPLASH, STRIKE } from '../ui/sounds.ts';
import type { Cue } from './pictures/stroke-show.ts';

export const CUES: Readonly<Record<Cue, Sound>> = {
  strike: STRIKE,
  bounce: tune('A5', 18, { fade: 10 }),
  drop: DROP,
  hop: tune('C5 F5 A5', 25, { attenuation: 5 }),
  creep: tune('C6', 14, { attenuation: 8 }),
  rattle: tune('D6 B5 D6 B5', 20),
  door: [hiss(700, 60), ...tune('C3', 70, { fade: 12 })],
  bumper: tune('C4 G4 C5 G5 E5 G5', 22),
  sand: SAND,
  slope: tune('E4 F4 F#4 G4', 30, { attenuation: 7 }),
  deck: tune('D3 - F3 - D3 - F3', 28),
  pipeIn: tune('C6 A5 F5 D5 A4 F4 D4', 35),
  pipeOut: tune('D4 A4 D6', 25),
  wheel: [hiss(12000, 12, 5), ...tune('G6', 14, { attenuation: 5 })],
  splash: SPLASH,
  snatch: [hiss(300, 400, 1), ...tune('C3 A#2 C3 A2:3', 70)],
};
