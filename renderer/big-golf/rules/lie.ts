import { between, createRandom } from '../../core/random.ts';
import { headingTo, metresBetween, type Spot } from './geometry.ts';
import { type BigGolfHole, pinOf } from './layout.ts';
import { BUNKER, CUP, FAIRWAY, GREEN, groundAt, TREE } from './plan.ts';

/** `heading` is the way that it blows. */
export type Wind = { readonly heading: number; readonly strength: number };

export const CALM: Wind = { heading: 0, strength: 0 };

/** Drawn once a hole, from the round's seed, so it is the same for everybody and after a restart. */
export function windOn(seed: number, hole: number): Wind {
  const random = createRandom(seed, hole);
  return { heading: between(random, 0, 359), strength: between(random, 1, 9) };
}

/** All that a shot depends on, besides the club, aim and power that the player chooses. */
export type Lie = {
  readonly hole: BigGolfHole;
  readonly wind: Wind;
  readonly from: Spot;
  readonly isOnTee: boolean;
};

export const metresToPin = ({ hole, from }: Lie): number => metresBetween(from, pinOf(hole));

export const headingToPin = ({ hole, from }: Lie): number => headingTo(from, pinOf(hole));

/** What a ball at rest lies on. */
export type Surface = 'tee' | 'fairway' | 'rough' | 'underTree' | 'bunker' | 'green';

const SURFACES: Readonly<Record<number, Surface>> = {
  [CUP]: 'green',
  [GREEN]: 'green',
  [FAIRWAY]: 'fairway',
  [TREE]: 'underTree',
  [BUNKER]: 'bunker',
};

export const surfaceOf = ({ hole, from, isOnTee }: Lie): Surface =>
  isOnTee ? 'tee' : (SURFACES[groundAt(hole, from)] ?? 'rough');

/** How the golfer stands, which also decides the clubs that suit. */
export type Stance = 'normal' | 'rough' | 'putting' | 'sand';

const STANCES: Readonly<Record<Surface, Stance>> = {
  tee: 'normal',
  fairway: 'normal',
  rough: 'rough',
  underTree: 'rough',
  bunker: 'sand',
  green: 'putting',
};

export const stanceOf = (lie: Lie): Stance => STANCES[surfaceOf(lie)];
