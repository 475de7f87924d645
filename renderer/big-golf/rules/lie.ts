import { metresBetween, type Spot } from './geometry.ts';
import { type LinksHole, pinOf } from './layout.ts';
import { BUNKER, FAIRWAY, GREEN, groundAt, THE_HOLE, TREE } from './plan.ts';
import type { Wind } from './wind.ts';

export type Stance = 'normal' | 'rough' | 'putting' | 'sand';

/** All that a shot depends on, besides the player's three steps. */
export type Lie = {
  readonly hole: LinksHole;
  readonly wind: Wind;
  readonly from: Spot;
  readonly isOnTee: boolean;
};

const GROUNDS: Readonly<Record<number, readonly [name: string, stance: Stance]>> = {
  [THE_HOLE]: ['Green', 'putting'],
  [GREEN]: ['Green', 'putting'],
  [FAIRWAY]: ['Fairway', 'normal'],
  [TREE]: ['Under a tree', 'rough'],
  [BUNKER]: ['Bunker', 'sand'],
};

const describe = ({ hole, from, isOnTee }: Lie): readonly [name: string, stance: Stance] =>
  isOnTee ? ['Tee', 'normal'] : (GROUNDS[groundAt(hole, from)] ?? ['Rough', 'rough']);

export const lieName = (lie: Lie): string => describe(lie)[0];
export const stanceOf = (lie: Lie): Stance => describe(lie)[1];
export const metresToPin = ({ hole, from }: Lie): number => metresBetween(from, pinOf(hole));

/** Whole metres, or tenths where they matter. */
export const inMetres = (metres: number): string =>
  `${metres < 9.95 ? metres.toFixed(1) : Math.round(metres)} m`;
