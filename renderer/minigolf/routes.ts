import type { PieceOf } from '../../holes/hole.ts';
import type { Point } from '../../holes/shape.ts';
import { onceFor } from '../core/remember.ts';
import { bearing, cosine, sine } from './angles.ts';
import {
  CELL_COUNT,
  COLUMNS,
  CUP,
  canRestOn,
  canRollOver,
  groundOf,
  isLineClear,
  isOpen,
  PIPE,
  type Place,
  placeOf,
  pointOf,
  SLOPE,
  SOLID,
} from './cells.ts';
import { forEachWithin, PIPE_MOUTH } from './map-cells.ts';
import { type Terrain, WIDE_CUP_RADIUS } from './terrain.ts';

/** Distances are in fifths of a pixel, which makes a diagonal step a whole 7. */
export const PER_PIXEL = 5;
const DIAGONAL = 7;
const UPHILL = 20;
export const NO_ROUTE = 2 ** 30;

/** The shortest way from every place to a set of goals. */
export type Routes = {
  readonly distance: Int32Array;
  /** The next place on the way: the place itself at a goal, at a pipe's mouth, or with no route. */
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
  /** Extra cost of a move out of a place, or NO_ROUTE if the ball cannot make it. */
  toll(from: Place, dx: number, dy: number): number;
  /** Places from which a pipe leads to the key. */
  readonly shortcuts?: ReadonlyMap<Place, readonly Place[]>;
};

/** Dijkstra's search outwards from the goals, with a bucket for each distance. */
function findRoutes(cells: Uint8Array, { goals, toll, shortcuts }: Search): Routes {
  const distance = new Int32Array(CELL_COUNT).fill(NO_ROUTE);
  const next = new Uint16Array(CELL_COUNT).map((_, place) => place);
  const buckets: Place[][] = [];
  const reach = (place: Place, far: number, via: Place): void => {
    if (far >= (distance[place] ?? 0)) return;
    distance[place] = far;
    next[place] = via;
    buckets[far] ??= [];
    buckets[far].push(place);
  };
  for (const goal of goals) reach(goal, 0, goal);
  let far = 0;
  let place = 0;
  const stepBack = (from: Place, dx: number, dy: number): void =>
    reach(from, far + (dx && dy ? DIAGONAL : PER_PIXEL) + toll(from, -dx, -dy), place);
  for (; far < buckets.length; far++) {
    for (place of buckets[far] ?? []) {
      if (distance[place] !== far) continue;
      forEachStep(cells, place, stepBack);
      for (const mouth of shortcuts?.get(place) ?? []) reach(mouth, far + PER_PIXEL, mouth);
    }
  }
  return { distance, next };
}

/** Walking distance to the cup: round walls and water, and through pipes. */
export const routesToCup = onceFor(({ hole, cells, owners }: Terrain): Routes => {
  const isMouth = (place: Place): boolean => groundOf(cells[place] ?? 0) === PIPE;
  const shortcuts = new Map<Place, Place[]>();
  hole.pieces.forEach((piece, index) => {
    if (piece.kind !== 'pipe') return;
    const mouths = shortcuts.get(placeOf(piece.to)) ?? [];
    shortcuts.set(placeOf(piece.to), mouths);
    forEachWithin(
      piece.from,
      PIPE_MOUTH,
      (place) => isMouth(place) && owners[place] === index && mouths.push(place),
    );
  });
  const goals: Place[] = [];
  forEachWithin(
    hole.cup,
    WIDE_CUP_RADIUS,
    (place) => (cells[place] ?? 0) & CUP && goals.push(place),
  );
  return findRoutes(cells, { goals, shortcuts, toll: (from) => (isMouth(from) ? NO_ROUTE : 0) });
});

/** The way off ground where a ball may not stay, downhill if there is a choice. */
export const routesToRest = onceFor(({ hole, cells, owners }: Terrain): Routes => {
  const goals: Place[] = [];
  cells.forEach((cell, place) => {
    if (canRestOn(cell) || cell & CUP) goals.push(place);
  });
  const toll = (from: Place, dx: number, dy: number): number => {
    if (groundOf(cells[from] ?? 0) !== SLOPE) return 0;
    const { down } = hole.pieces[owners[from] ?? 0] as PieceOf<'slope'>;
    return dx * cosine(down) - dy * sine(down) < 0 ? UPHILL : 0;
  };
  return findRoutes(cells, { goals, toll });
});

/** The angle, to the nearest `step`, of the farthest point in sight on the way to the cup. */
export function wayToCup(terrain: Terrain, from: Point, step: number): number {
  const { cells, hole } = terrain;
  const { next } = routesToCup(terrain);
  const inSight = (to: Point): boolean => isLineClear(cells, from, to, canRollOver);
  let place = placeOf(from);
  while (next[place] !== place && inSight(pointOf(next[place] ?? 0))) place = next[place] ?? 0;
  const headsForCup = place === placeOf(from) || (cells[place] ?? 0) & CUP;
  return bearing(from, headsForCup ? hole.cup : pointOf(place), step);
}
