import { between, createRandom } from '../../core/random.ts';

/** `heading` is the way that it blows. */
export type Wind = { readonly heading: number; readonly strength: number };

export const CALM: Wind = { heading: 0, strength: 0 };

/** Drawn once a hole, from the round's seed, so it is the same for everybody and after a restart. */
export function windOn(seed: number, hole: number): Wind {
  const random = createRandom(seed, hole);
  return { heading: between(random, 0, 359), strength: between(random, 1, 9) };
}
