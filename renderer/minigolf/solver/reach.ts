import { cupsOf } from '../../../holes/hole.ts';
import type { Point } from '../../../holes/shape.ts';
import { CELL_COUNT, canRestOn, HAZARD, type Place, placeOf, pointOf, SOLID } from '../cells.ts';
import { forEachStep, type Link, linksOn } from '../links.ts';
import { cupUnder, patchAt } from '../map-cells.ts';
import { cupPlaces, NO_ROUTE, routesToCup } from '../routes.ts';
import type { Terrain } from '../terrain.ts';
import { isBarred } from '../walls.ts';

// Where the map and the pieces' links let a ball go. They allow more than any stroke can do, and
// never less, so a place that is left out here is certainly out of reach.

const TOUCHED = 1;
const PASSED = 2;
const marks = new Uint8Array(CELL_COUNT);

type Flood = {
  readonly starts: readonly Place[];
  readonly links: readonly Pick<Link, 'entrances' | 'exits'>[];
  canStep(from: Place, to: Place, dx: number, dy: number): boolean;
};

/** The places in the order found. Water is touched but not passed, unless a ball starts out in it. */
function flood(cells: Uint8Array, { starts, links, canStep }: Flood): Place[] {
  marks.fill(0);
  const found: Place[] = [];
  let place = 0;
  const pass = (to: Place): void => {
    if (marks[to] !== PASSED) found.push(to);
    marks[to] = PASSED;
  };
  const step = (to: Place, dx: number, dy: number): void => {
    if (marks[to] || !canStep(place, to, dx, dy)) return;
    if ((cells[to] ?? 0) & HAZARD) marks[to] = TOUCHED;
    else pass(to);
  };
  const unused = new Set(links);
  starts.forEach(pass);
  for (let index = 0; index < found.length; ) {
    for (; index < found.length; index++) {
      place = found[index] as Place;
      forEachStep(cells, place, 0, step);
    }
    for (const link of unused) {
      if (!link.entrances.some((entrance) => marks[entrance])) continue;
      link.exits.forEach(pass);
      unused.delete(link);
    }
  }
  return found;
}

/** `isOnFoot` leaves out what takes luck: a ride that may not come off, or rolling over a pipe's mouth. */
const floodFromTee = ({ hole, map, cells }: Terrain, isOnFoot = false): Place[] =>
  flood(cells, {
    starts: [placeOf(hole.tee)],
    links: linksOn(map).filter(({ isSure }) => isSure || !isOnFoot),
    canStep: (from, _, dx, dy) =>
      !isBarred(map, from, dx, dy) && !(isOnFoot && patchAt(map, from)?.surface.leadsTo),
  });

/** The tee, and every place where a ball from it might come to rest. */
export function restingPlaces(terrain: Terrain, isOnFoot = false): Place[] {
  const { hole, cells } = terrain;
  const tee = placeOf(hole.tee);
  return floodFromTee(terrain, isOnFoot).filter(
    (place) => place === tee || canRestOn(cells[place] ?? SOLID),
  );
}

/** The cups to which no ball from the tee can get. */
export function cupsOutOfReach(terrain: Terrain): Point[] {
  const { hole, map, cells } = terrain;
  floodFromTee(terrain);
  const touched = cupPlaces(hole, cells).filter((place) => marks[place]);
  const reached = new Set(touched.map((place) => `${cupUnder(map, ...pointOf(place))}`));
  return cupsOf(hole).filter((cup) => !reached.has(`${cup}`));
}

/** Those of the places from which no ball can get to a cup. */
export function cutOffAmong(terrain: Terrain, places: readonly Place[]): Place[] {
  const { distance } = routesToCup(terrain);
  if (places.every((place) => distance[place] !== NO_ROUTE)) return [];
  const { hole, map, cells } = terrain;
  flood(cells, {
    starts: cupPlaces(hole, cells),
    links: linksOn(map).map(({ entrances, exits }) => ({ entrances: exits, exits: entrances })),
    canStep: (_, from, dx, dy) => !isBarred(map, from, -dx, -dy),
  });
  return places.filter((place) => !marks[place]);
}
