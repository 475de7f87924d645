import { cupsOf, nearestCup } from '../../holes/hole.ts';
import type { Point } from '../../holes/shape.ts';
import { bearing } from './angles.ts';
import {
  CELL_COUNT,
  COLUMNS,
  CUP,
  canRestOn,
  canRollOver,
  isLineClear,
  isOpen,
  type Place,
  placeOf,
  pointOf,
  SOLID,
} from './cells.ts';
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

const ACROSS = Int8Array.of(1, -1, 0, 0, 1, 1, -1, -1);
const DOWN = Int8Array.of(0, 0, 1, -1, 1, -1, 1, -1);

/** Visits each place to which the ball could roll in one move. */
export function forEachStep(
  cells: Uint8Array,
  place: Place,
  visit: (to: Place, dx: number, dy: number) => void,
): void {
  for (let way = 0; way < 8; way++) {
    const dx = ACROSS[way] ?? 0;
    const dy = DOWN[way] ?? 0;
    const to = place + dx + dy * COLUMNS;
    const isClear = isOpen((cells[place + dx] ?? SOLID) | (cells[place + dy * COLUMNS] ?? SOLID));
    if (isClear && canRollOver(cells[to] ?? SOLID)) visit(to, dx, dy);
  }
}

type Search = {
  readonly goals: readonly Place[];
  /** Extra cost of a move out of a place, UPHILL at most, or NO_ROUTE if the ball cannot make it. */
  toll(from: Place, dx: number, dy: number): number;
  /** For a place, those from which a piece carries the ball there. */
  readonly shortcuts?: ReadonlyMap<Place, readonly Place[]>;
};

/** The places that wait at one distance. Only the first `count` matter, so the list can be reused. */
type Bucket = { readonly places: Place[]; count: number };

/** Every move costs less than this, so the distances can take turns in a ring of buckets. */
const RING = DIAGONAL + UPHILL + 1;
const buckets = Array.from({ length: RING }, (): Bucket => ({ places: [], count: 0 }));

/** Dijkstra's search outwards from the goals, with a bucket for each distance. */
function findRoutes({ distance, next }: Routes, cells: Uint8Array, search: Search): void {
  const { goals, toll, shortcuts } = search;
  distance.fill(NO_ROUTE);
  for (let place = 0; place < CELL_COUNT; place++) next[place] = place;
  let farthest = 0;
  const reach = (place: Place, far: number, via: Place): void => {
    if (far >= (distance[place] ?? 0)) return;
    distance[place] = far;
    next[place] = via;
    farthest = Math.max(farthest, far);
    const bucket = buckets[far % RING] as Bucket;
    bucket.places[bucket.count++] = place;
  };
  for (const goal of goals) reach(goal, 0, goal);
  let far = 0;
  let place = 0;
  const stepBack = (from: Place, dx: number, dy: number): void =>
    reach(from, far + (dx && dy ? DIAGONAL : PER_PIXEL) + toll(from, -dx, -dy), place);
  const takeShortcut = (entrance: Place): void => reach(entrance, far + PER_PIXEL, entrance);
  for (; far <= farthest; far++) {
    const bucket = buckets[far % RING] as Bucket;
    for (let index = 0; index < bucket.count; index++) {
      place = bucket.places[index] as Place;
      if (distance[place] !== far) continue;
      forEachStep(cells, place, stepBack);
      shortcuts?.get(place)?.forEach(takeShortcut);
    }
    bucket.count = 0;
  }
}

const createRoutes = (): Routes => ({
  distance: new Int32Array(CELL_COUNT),
  next: new Uint16Array(CELL_COUNT),
});

const TO_CUP = new Recycler(3, createRoutes, (routes, terrain: Terrain) => {
  const { hole, map } = terrain;
  const { cells, patches } = map;
  const shortcuts = new Map<Place, Place[]>();
  for (const patch of patches) {
    const exit = patch.surface.leadsTo?.(patch.piece);
    if (!exit) continue;
    const entrances = shortcuts.get(placeOf(exit)) ?? [];
    shortcuts.set(placeOf(exit), entrances);
    forEachPlace(patch.region, (place) => patchAt(map, place) === patch && entrances.push(place));
  }
  const goals: Place[] = [];
  for (const cup of cupsOf(hole)) {
    forEachPlace(
      discRegion(cup, WIDE_CUP_RADIUS),
      (place) => (cells[place] ?? 0) & CUP && goals.push(place),
    );
  }
  const toll = (from: Place, dx: number, dy: number): number =>
    patchAt(map, from)?.surface.leadsTo || isBarred(map, from, dx, dy) ? NO_ROUTE : 0;
  findRoutes(routes, cells, { goals, shortcuts, toll });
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
  findRoutes(routes, cells, { goals, toll });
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
