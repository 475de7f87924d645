import { CELL_COUNT, COLUMNS, canRestOn, type Place, placeOf, pointOf, SOLID } from '../cells.ts';
import { patchAt } from '../map-cells.ts';
import { forEachStep, NO_ROUTE, routesToCup } from '../routes.ts';
import type { Terrain } from '../terrain.ts';
import { type Landing, land } from '../trace.ts';
import { Fan } from './fan.ts';

/** After this many full searches in a sweep have failed, only one place in so many gets one. */
const PATIENCE = 64;
const SAMPLE = 251;

// Each search clears these and uses them again.
const seen = new Uint8Array(CELL_COUNT);
const live = new Uint8Array(CELL_COUNT);

/** Every place to which the ball can roll from the tee, and on which it can stay. */
function restingPlaces({ hole, map, cells }: Terrain): Place[] {
  seen.fill(0);
  const found: Place[] = [];
  const visit = (place: Place): void => {
    if (!seen[place]) found.push(place);
    seen[place] = 1;
  };
  visit(placeOf(hole.tee));
  for (const place of found) {
    const patch = patchAt(map, place);
    const exit = patch?.surface.leadsTo?.(patch.piece);
    if (exit) visit(placeOf(exit));
    else forEachStep(cells, place, visit);
  }
  return found.filter((place) => place === placeOf(hole.tee) || canRestOn(cells[place] ?? SOLID));
}

/**
 * The places where the ball can come to rest and from which no way into the cup was found, nearest
 * the cup first. Working outwards, a place is live at its first stroke that reaches the cup or a
 * live place. Every live place has such a stroke, so an empty list is a proof.
 */
export function findDeadSpots(terrain: Terrain): Place[] {
  const { distance } = routesToCup(terrain);
  const farOf = (place: Place): number => distance[place] ?? NO_ROUTE;
  live.fill(0);
  const isGood = ({ x, y, outcome }: Landing): boolean =>
    outcome === 'holed' || live[y * COLUMNS + x] === 1;

  function hasEasyStroke(place: Place): boolean {
    const from = pointOf(place);
    for (let power = 1; power <= 3; power++) {
      for (let angle = 0; angle < 360; angle += 45) {
        if (isGood(land(terrain, from, { angle, power, tick: 0 }))) return true;
      }
    }
    return false;
  }

  function sweep(places: readonly Place[]): Place[] {
    let failures = 0;
    return places.filter((place, index) => {
      if (farOf(place) === NO_ROUTE) return true;
      const mayTryAll = failures < PATIENCE || index % SAMPLE === 0;
      if (hasEasyStroke(place) || (mayTryAll && new Fan(terrain, pointOf(place)).find(isGood)))
        live[place] = 1;
      else failures++;
      return !live[place];
    });
  }

  let dead = restingPlaces(terrain).sort((a, b) => farOf(a) - farOf(b));
  for (let before = Number.POSITIVE_INFINITY; dead.length < before; dead = sweep(dead))
    before = dead.length;
  return dead;
}
