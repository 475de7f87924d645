import { createRandom, pick, shuffled } from '../../core/random.ts';
import { type SeededKind, themeOf } from './themes.ts';

/** Dealt without repeats, so that no two holes of a course share a name. */
const FIRST_WORDS = (
  'Sunny Sleepy Jolly Windy Lucky Dizzy Misty Merry Tricky Wobbly Golden Silver Secret Hidden ' +
  'Twisty Breezy Frosty Rusty Mossy Noisy Cosy Grand Little Wild Lazy Starry Sneaky Proud'
).split(' ');

const PLACES: Readonly<Record<SeededKind, readonly string[]>> = {
  block: ['Garden', 'Alley', 'Yard', 'Lane'],
  bumper: ['Springs', 'Pinball', 'Bounce'],
  sand: ['Dunes', 'Beach', 'Sandpit'],
  water: ['Pond', 'Lagoon', 'Puddles'],
  slope: ['Hill', 'Slide', 'Ridge'],
  pipe: ['Burrow', 'Tunnel', 'Drain'],
  windmill: ['Mill', 'Sails'],
  drawbridge: ['Moat', 'Castle', 'Bridge'],
  roulette: ['Wheel', 'Whirl', 'Carousel'],
  bear: ['Bear', 'Den', 'Woods'],
};

export function seededName(seed: number, index: number): string {
  const [kind = 'block'] = themeOf(seed, index).kinds;
  return `${shuffled(createRandom(seed, 3), FIRST_WORDS)[index]} ${pick(createRandom(seed, index, 4), PLACES[kind])}`;
}
