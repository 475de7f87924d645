import { cropped } from '../../../holes/generators/build-hole.ts';
import type { Hole } from '../../../holes/hole.ts';
import { createRandom, type Random } from '../../core/random.ts';
import { itineraryOf, type Stop } from './itinerary.ts';
import { faultIn } from './judge.ts';
import { createKit } from './kit.ts';

const TRIES = 12;

/** One try at a hole. It may turn out unfair or dull. */
export function sketchFor({ name, idea, place, hero }: Stop, random: Random): Hole {
  const hole = idea.sketch(createKit(place, hero, random));
  // A patch of ground may overhang the boards, but a course file takes none that leaves the screen.
  const pieces = hole.pieces.map((piece) =>
    'box' in piece ? { ...piece, box: cropped(piece.box) } : piece,
  );
  return { ...hole, name, pieces };
}

function firstGood(stop: Stop, random: Random): Hole | undefined {
  for (let tries = 0; tries < TRIES; tries++) {
    const hole = sketchFor(stop, random);
    if (!faultIn(hole, stop.standard)) return hole;
  }
  return undefined;
}

/**
 * For when a tour's own sketches all fail. It depends only on the idea, the place and any giant that
 * it is named after, so there are few enough spares for the soak to show that every one exists.
 */
export function spareFor(stop: Stop): Hole | undefined {
  const hero = stop.idea.hasGiant ? stop.hero : stop.place.heroes[0];
  return firstGood({ ...stop, hero }, createRandom(0));
}

/** The first sketch with no fault. */
export function holeFor(stop: Stop, random: Random): Hole {
  const proven = stop.idea.provenSeeds?.[stop.place.heroes.indexOf(stop.hero)];
  if (proven !== undefined) return sketchFor(stop, createRandom(proven));
  const hole = firstGood(stop, random) ?? spareFor(stop);
  if (!hole) throw new Error(`${stop.name} has no spare`);
  return hole;
}

/** It depends on the tour's number and the hole's, and on nothing else. */
export const tourHole = (seed: number, index: number): Hole =>
  holeFor(itineraryOf(seed)[index] as Stop, createRandom(seed, index, 6));
