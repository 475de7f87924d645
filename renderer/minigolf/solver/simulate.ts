import { createRandom, type Random } from '../../core/random.ts';
import type { Terrain } from '../terrain.ts';
import { land } from '../trace.ts';
import { type Golfer, steady } from './golfers.ts';

const CAP = 7;
const PLAYS = 200;

export type Play = { readonly strokes: number; readonly holed: boolean };

export function playOut(terrain: Terrain, golfer: Golfer, random: Random): Play {
  let from = terrain.hole.tee;
  for (let strokes = 1; strokes <= CAP; strokes++) {
    const { x, y, outcome, penalty } = land(terrain, from, golfer(terrain, from, random));
    if (outcome === 'holed') return { strokes, holed: true };
    strokes += penalty;
    from = [x, y];
  }
  return { strokes: CAP, holed: false };
}

export type Form = {
  readonly mean: number;
  /** The share of plays that the golfer holed within the cap. */
  readonly holedShare: number;
};

/** How a golfer does on a hole over seeded plays. */
export function formOn(terrain: Terrain, golfer: Golfer, plays: number = PLAYS): Form {
  const all = Array.from({ length: plays }, (_, play) =>
    playOut(terrain, golfer, createRandom(play)),
  );
  return {
    mean: all.reduce((total, { strokes }) => total + strokes, 0) / plays,
    holedShare: all.filter(({ holed }) => holed).length / plays,
  };
}

export type Rating = { readonly mean: number; readonly par: number };

/** Par is the steady player's mean, rounded up. */
export function rate(terrain: Terrain): Rating {
  const { mean } = formOn(terrain, steady);
  return { mean, par: Math.max(2, Math.ceil(mean)) };
}
