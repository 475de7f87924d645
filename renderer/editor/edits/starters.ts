import { dogleg, horseshoe, straight } from '../../../holes/generators/shapes.ts';
import type { Hole } from '../../../holes/hole.ts';

/** An empty hole from each generator, named for its shape. */
export const STARTERS: readonly Hole[] = [
  straight({ name: 'Straight', lane: 64, corners: 12 }),
  dogleg({ name: 'Dogleg', lane: 60, corners: 12 }),
  horseshoe({ name: 'Horseshoe', lane: 56, corners: 12 }),
];

const FIRST_WORDS = ['Lucky', 'Wiggly', 'Sneaky', 'Jolly', 'Dizzy', 'Bouncy', 'Grumpy'];
const LAST_WORDS = ['Duck', 'Worm', 'Fox', 'Pickle', 'Snail', 'Otter', 'Teapot', 'Badger', 'Mole'];

/** A name to be going on with, so that nobody has to type before building. */
export const nameForHole = (seed: number): string =>
  `${FIRST_WORDS[seed % FIRST_WORDS.length]} ${LAST_WORDS[seed % LAST_WORDS.length]}`;
