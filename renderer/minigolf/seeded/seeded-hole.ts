import type { Hole } from '../../../holes/hole.ts';
import { createRandom } from '../../core/random.ts';
import { findDeadSpots } from '../solver/dead-spots.ts';
import { steady } from '../solver/golfers.ts';
import { formOn } from '../solver/simulate.ts';
import { terrainOf } from '../terrain.ts';
import { seededName } from './names.ts';
import { sketchHole } from './sketch-hole.ts';
import { themeOf } from './themes.ts';

const HARDEST_MEAN = 5;

/** With a mean under the cap, some play holed out within par. */
function isFair(hole: Hole): boolean {
  const terrain = terrainOf(hole, 'plain');
  return findDeadSpots(terrain).length === 0 && formOn(terrain, steady).mean <= HARDEST_MEAN;
}

/** The first fair sketch. It depends on the course's number and the hole's, and on nothing else. */
export function seededHole(seed: number, index: number): Hole {
  const random = createRandom(seed, index, 0);
  for (;;) {
    const hole = sketchHole(themeOf(seed, index), seededName(seed, index), random);
    if (isFair(hole)) return hole;
  }
}
