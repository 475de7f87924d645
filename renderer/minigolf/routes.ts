import { cupsOf, type Hole, nearestCup } from '../../holes/hole.ts';
import type { Point } from '../../holes/shape.ts';
import { bearing } from './angles.ts';
import {
  CELL_COUNT,
  COLUMNS,
  CUP,
  canRestOn,
  canRollOver,
  HAZARD,
  isLineClear,
  type Place,
  placeOf,
  pointOf,
} from './cells.ts';
import { forEachStep, type Link, linksOn, middleOf } from './links.ts';
import { patchAt } from './map-cells.ts';
import { Recycler } from './recycle.ts';
import { discRegion, forEachPlace } from './region.ts';
import { type Terrain, WIDE_CUP_RADIUS } from './terrain.ts';
import { isBarred } from './walls.ts';

/** Distances are in fifths of a pixel, which makes a diagonal step a whole 7. */
export const PER_PIXEL = 5;
const DIAGONAL = 7;
const UPHILL = 20;
export const NO_ROUTE = 2 ** 30;

/** The shortest way from every place to a set of goals. */
export type Routes = {
  readonly distance: Int32Array;
  /** The next place on the way: the place itself at a goal, at a short cut, or with no route. */
  readonly next: Uint16Array;
};

type Search = {
  /** Extra cost of a move out of a place, UPHILL at most, or NO_ROUTE if the ball cannot make it. */
  toll(from: Place, dx: number, dy: number): number;
  /** For a place, those from which a piece takes every ball there. */
  readonly shortcuts?: ReadonlyMap<Place, readonly Place[]>;
};

/** The places that wait at one distance. Only the first `count` matter, so the list can be reused. */
type Bucket = { readonly places: Place[]; count: number };

/** Every move costs less than this, so the distances can take turns in a ring of buckets. */
const RING = DIAGONAL + UPHILL + 1;
const buckets = Array.from({ length: RING }, (): Bucket => ({ places: [], count: 0 }));

/** Dijkstra's search outwards from places that have their distances, the nearest first. */
function spread(routes: Routes, cells: Uint8Array, search: Search, starts: readonly Place[]): void {
  const { distance, next } = routes;
  const { toll, shortcuts } = search;
  let farthest = 0;
  const queue = (place: Place, far: number): void => {
    farthest = Math.max(farthest, far);
    const bucket = buckets[far % RING] as Bucket;
    bucket.places[bucket.count++] = place;
  };
  const reach = (place: Place, far: number, via: Place): void => {
    if (far >= (distance[place] ?? 0)) return;
    distance[place] = far;
    next[place] = via;
    queue(place, far);
  };
  let far = 0;
  let place = 0;
  const stepBack = (from: Place, dx: number, dy: number): void =>
    reach(from, far + (dx && dy ? DIAGONAL : PER_PIXEL) + toll(from, -dx, -dy), place);
  const takeShortcut = (entrance: Place): void => reach(entrance, far + PER_PIXEL, entrance);
  for (let started = 0; far <= farthest || started < starts.length; far++) {
    while ((distance[starts[started] ?? -1] ?? NO_ROUTE) <= far) queue(starts[started++] ?? 0, far);
    const bucket = buckets[far % RING] as Bucket;
    for (let index = 0; index < bucket.count; index++) {
      place = bucket.places[index] as Place;
      if (distance[place] !== far) continue;
      forEachStep(cells, place, HAZARD, stepBack);
      shortcuts?.get(place)?.forEach(takeShortcut);
    }
    bucket.count = 0;
  }
}

function findRoutes(routes: Routes, cells: Uint8Array, search: Search, goals: Place[]): void {
  routes.distance.fill(NO_ROUTE);
  for (let place = 0; place < CELL_COUNT; place++) routes.next[place] = place;
  for (const goal of goals) routes.distance[goal] = 0;
  spread(routes, cells, search, goals);
}

const createRoutes = (): Routes => ({
  distance: new Int32Array(CELL_COUNT),
  next: new Uint16Array(CELL_COUNT),
});

/** A ride that may not come off is the way only where it saves more than this. */
const FARE = 12 * PER_PIXEL;

function walkBetween(place: Place, [x, y]: Point): number {
  const across = Math.abs((place % COLUMNS) - x);
  const down = Math.abs(Math.floor(place / COLUMNS) - y);
  return PER_PIXEL * Math.abs(across - down) + DIAGONAL * Math.min(across, down);
}

/** Shortens the way from each entrance where a ride beats the walk, and gives those entrances. */
function takeRides({ distance, next }: Routes, rides: readonly Link[]): Place[] {
  const farOf = (place: Place): number => distance[place] ?? NO_ROUTE;
  const shortened: Place[] = [];
  for (const ride of rides) {
    const middle = middleOf(ride);
    let onward = NO_ROUTE;
    for (const exit of ride.exits)
      if (farOf(exit) < onward) onward = Math.min(onward, farOf(exit) + walkBetween(exit, middle));
    for (const entrance of ride.entrances) {
      const far = onward + walkBetween(entrance, middle) + FARE;
      if (far >= farOf(entrance)) continue;
      distance[entrance] = far;
      next[entrance] = entrance;
      shortened.push(entrance);
    }
  }
  return shortened.sort((a, b) => farOf(a) - farOf(b));
}

/** Every place from which a ball can drop. */
export function cupPlaces(hole: Hole, cells: Uint8Array): Place[] {
  const places = new Set<Place>();
  for (const cup of cupsOf(hole))
    forEachPlace(
      discRegion(cup, WIDE_CUP_RADIUS),
      (place) => (cells[place] ?? 0) & CUP && places.add(place),
    );
  return [...places];
}

const TO_CUP = new Recycler(3, createRoutes, (routes, { hole, map }: Terrain) => {
  const { cells } = map;
  const links = linksOn(map);
  const shortcuts = new Map<Place, Place[]>();
  for (const { isSure, entrances, exits } of links)
    for (const exit of isSure ? exits : [])
      shortcuts.set(exit, [...(shortcuts.get(exit) ?? []), ...entrances]);
  const toll = (from: Place, dx: number, dy: number): number =>
    patchAt(map, from)?.surface.leadsTo || isBarred(map, from, dx, dy) ? NO_ROUTE : 0;
  findRoutes(routes, cells, { shortcuts, toll }, cupPlaces(hole, cells));

  // Under rules 1 a helped ball creeps by routes that know of no rides.
  const rides = map.physics === 'rules1' ? [] : links.filter(({ isSure }) => !isSure);
  for (let starts = takeRides(routes, rides); starts.length > 0; starts = takeRides(routes, rides))
    spread(routes, cells, { shortcuts, toll }, starts);
});

const TO_REST = new Recycler(3, createRoutes, (routes, terrain: Terrain) => {
  const { map, cells } = terrain;
  const goals: Place[] = [];
  cells.forEach((cell, place) => {
    if (canRestOn(cell) || cell & CUP) goals.push(place);
  });
  const toll = (from: Place, dx: number, dy: number): number => {
    if (isBarred(map, from, dx, dy)) return NO_ROUTE;
    const patch = patchAt(map, from);
    return patch?.surface.isUphill?.(patch.piece, dx, dy, from) ? UPHILL : 0;
  };
  findRoutes(routes, cells, { toll }, goals);
});

// Routes are borrowed, like a terrain's cells: ask again rather than keep them.

/** Walking distance to the cup: round walls and hazards, and by any short cut that a piece gives. */
export const routesToCup = (terrain: Terrain): Routes => TO_CUP.storeFor(terrain);

/** The way off ground where a ball may not stay, downhill if there is a choice. */
export const routesToRest = (terrain: Terrain): Routes => TO_REST.storeFor(terrain);

/** The angle, to the nearest `step`, of the farthest point in sight on the way to the cup. */
export function wayToCup(terrain: Terrain, from: Point, step: number): number {
  const { cells, hole } = terrain;
  const { next } = routesToCup(terrain);
  const inSight = (to: Point): boolean => isLineClear(cells, from, to, canRollOver);
  let place = placeOf(from);
  while (next[place] !== place && inSight(pointOf(next[place] ?? 0))) place = next[place] ?? 0;
  const headsForCup = place === placeOf(from) || (cells[place] ?? 0) & CUP;
  return bearing(from, headsForCup ? nearestCup(hole, pointOf(place)) : pointOf(place), step);
}
