import { type Sound, tune } from '../tandy/sound-chip.ts';
import { hiss } from '../ui/sounds.ts';

export const THUD = [hiss(900, 50, 4)];
export const RUSTLE = [hiss(5000, 300, 3), ...tune('E3', 50, { fade: 12 })];
export const LOST = tune('G4 F#4 F4 E4:3', 130);

const barTicks: Sound[] = [];

/** The power bar can be played by ear: its note rises with it. */
export function barTick(step: number): Sound {
  barTicks[step] ??= [
    { voice: 0, at: 0, length: 25, hertz: 220 * 2 ** (step / 12), attenuation: 7, fade: 4 },
  ];
  return barTicks[step];
}
