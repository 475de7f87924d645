import { cupsOf, type Hole, nearestCup, type Piece } from '../../holes/hole.ts';
import { type Point, SCREEN, squaredGap } from '../../holes/shape.ts';
import { onceFor } from '../core/remember.ts';
import {
  CELL_COUNT,
  COLUMNS,
  COVERED,
  CUP,
  CUP_HEART,
  GATE,
  HAZARD,
  isLineClear,
  isOpen,
  PATROLLED,
  PLAIN,
  type Place,
  placeOf,
  pointOf,
  SOLID,
  UNSTEADY,
} from './cells.ts';
import type { Nature, Patch, Surface } from './pieces/piece-rules.ts';
import { rulesOf } from './pieces/rules.ts';
import { boxRegion, discRegion, fillRegion, forEachPlace, touching } from './region.ts';
import { bitOf, FLOOR, GATED_FLOOR, isThroughWall, NO_FLOOR, type Physics } from './walls.ts';

export const CUP_RADIUS = 4;

/** What is asked at every move is copied from the surface, as it is quicker to read from one shape. */
export type LaidPatch = Patch & { readonly piece: Piece } & Pick<
    Surface,
    'cross' | 'throws' | 'snatches'
  >;

/** All that a hole's pieces lay on it, in order. The ball's map and the painter's both start here. */
export const patchesOn = onceFor(({ pieces }: Hole): readonly LaidPatch[] =>
  pieces.flatMap((piece) =>
    rulesOf(piece)
      .patchesOf(piece)
      .map(({ region, surface, outline }) => {
        const { cross, throws, snatches } = surface;
        return { region, surface, outline, piece, cross, throws, snatches };
      }),
  ),
);

/** Marks the field, less its walls. */
export function mapFloor(map: Uint8Array, hole: Hole): void {
  map.fill(NO_FLOOR);
  for (const box of hole.field) fillRegion(map, boxRegion(box), FLOOR);
  for (const { region, surface } of patchesOn(hole))
    if (surface.nature === 'wall') fillRegion(map, region, NO_FLOOR);
}

/** One thing that stops a step, with its normal where the ball is. */
export type Contact = {
  readonly normalX: number;
  readonly normalY: number;
  /** Whether the ball reflects truly here. Otherwise it is a straight side or a square corner. */
  readonly isTrue: boolean;
  readonly patch: LaidPatch | undefined;
};

/** What the ball meets at each place of a hole. One map is used again for hole after hole. */
export type CellMap = {
  readonly cells: Uint8Array;
  /** For each covered cell, the index of its patch. Elsewhere it means nothing. */
  readonly owners: Uint16Array;
  readonly floor: Uint8Array;
  readonly barred: Uint16Array;
  hole: Hole;
  physics: Physics;
  isHelped: boolean;
  cupRadius: number;
  patches: readonly LaidPatch[];
  /** By `tileOf`, so that a ball is shown only to the patrols that come near it. */
  patrols: (LaidPatch[] | undefined)[];
  /** What `contactsOf` has found so far. A hole on which every bounce is axial has none. */
  contacts: Map<number, readonly Contact[]> | undefined;
};

/** Which square of 8 pixels a pixel is in. */
export const tileOf = (x: number, y: number): number => (y >> 3) * (COLUMNS >> 3) + (x >> 3);

export const createCellMap = (hole: Hole): CellMap => ({
  cells: new Uint8Array(CELL_COUNT),
  owners: new Uint16Array(CELL_COUNT),
  floor: new Uint8Array(CELL_COUNT),
  barred: new Uint16Array(CELL_COUNT),
  hole,
  physics: 'axial',
  isHelped: false,
  cupRadius: CUP_RADIUS,
  patches: [],
  patrols: [],
  contacts: undefined,
});

/** What a piece has laid at a place, if anything. */
export const patchAt = (map: CellMap, place: Place): LaidPatch | undefined =>
  (map.cells[place] ?? PLAIN) & COVERED ? map.patches[map.owners[place] ?? 0] : undefined;

/** All solid, except where the whole ball fits on the floor. */
function mapRoom({ cells, floor, hole }: CellMap): void {
  mapFloor(floor, hole);
  cells.fill(SOLID);
  const three = (place: number): number =>
    (floor[place - 1] ?? 0) & (floor[place] ?? 0) & (floor[place + 1] ?? 0);
  const five = (place: number): number => three(place - 1) & three(place + 1);
  for (let y = 2; y <= SCREEN[3] - 2; y++) {
    for (let place = y * COLUMNS + 2; place < (y + 1) * COLUMNS - 2; place++) {
      const fits =
        floor[place] &&
        five(place) &&
        five(place - COLUMNS) &&
        five(place + COLUMNS) &&
        three(place - 2 * COLUMNS) &&
        three(place + 2 * COLUMNS);
      if (fits) cells[place] = PLAIN;
    }
  }
}

function flag(cells: Uint8Array, place: number, flags: number): void {
  const cell = cells[place] ?? SOLID;
  if (isOpen(cell)) cells[place] = cell | flags;
}

const FLAGS: Record<Nature, number> = {
  firm: COVERED,
  unsteady: COVERED | UNSTEADY,
  hazard: COVERED | HAZARD,
  gate: COVERED | GATE,
  wall: COVERED | SOLID,
  patrol: PATROLLED,
  oneWay: GATE,
};

function layPatrol({ cells, patrols }: CellMap, patch: LaidPatch): void {
  forEachPlace(patch.region, (place) => {
    flag(cells, place, FLAGS.patrol);
    const tile = tileOf(place % COLUMNS, Math.floor(place / COLUMNS));
    patrols[tile] ??= [];
    if (patrols[tile].at(-1) !== patch) patrols[tile].push(patch);
  });
}

function layOneWay({ cells, floor, barred }: CellMap, patch: LaidPatch): void {
  const { region, surface, outline, piece } = patch;
  let steps = 0;
  for (const dx of [-1, 0, 1])
    for (const dy of [-1, 0, 1]) if (surface.bars?.(piece, dx, dy)) steps |= bitOf(dx, dy);
  forEachPlace(region, (place) => {
    flag(cells, place, FLAGS.oneWay);
    barred[place] = (barred[place] ?? 0) | steps;
    if (floor[place] === FLOOR && outline?.covers(...pointOf(place))) floor[place] = GATED_FLOOR;
  });
}

function layPatch(map: CellMap, patch: LaidPatch, index: number): void {
  const { cells, owners } = map;
  const { region, surface, piece } = patch;
  const { nature } = surface;
  if (nature === 'oneWay') return;
  if (nature === 'patrol') {
    layPatrol(map, patch);
    return;
  }
  const source = surface.actsFrom?.(piece);
  const isWall = nature === 'wall';
  const exit = surface.leadsTo?.(piece);
  // A plain wall is mapped already, and ground that leads into a wall takes no ball.
  if ((isWall && !surface.rebound) || (exit && !isOpen(cells[placeOf(exit)] ?? SOLID))) return;
  forEachPlace(isWall || nature === 'gate' ? touching(region) : region, (place) => {
    const cell = cells[place] ?? SOLID;
    if (!isWall && !isOpen(cell)) return;
    if (source && isThroughWall(map, pointOf(place), source)) return;
    const isOneWay = !isWall && map.barred[place] !== 0;
    cells[place] = FLAGS[nature] | (cell & PATROLLED) | (isOneWay ? FLAGS.oneWay : PLAIN);
    owners[place] = index;
  });
}

/** No cup reaches through a wall, and a widened one draws in only a ball that could roll straight to it. */
const isInReach = (map: CellMap, at: Point, cup: Point): boolean =>
  !isThroughWall(map, at, cup) &&
  (squaredGap(at, cup) <= CUP_RADIUS ** 2 || isLineClear(map.cells, at, cup, isOpen));

/** Collision reads this and never the picture, so decoration cannot change play. */
export function mapCells(
  map: CellMap,
  hole: Hole,
  physics: Physics,
  cupRadius: number,
  heartRadius: number,
): void {
  Object.assign(map, { hole, physics, cupRadius, patches: patchesOn(hole), patrols: [] });
  map.isHelped = cupRadius > CUP_RADIUS;
  const hasCurves =
    physics === 'smooth' || map.patches.some(({ outline }) => outline?.reflects === 'always');
  map.contacts = hasCurves ? new Map() : undefined;
  map.barred.fill(0);
  mapRoom(map);
  // These come first, since they are walls to whatever reaches out from a point.
  for (const patch of map.patches) if (patch.surface.nature === 'oneWay') layOneWay(map, patch);
  for (const [index, patch] of map.patches.entries()) layPatch(map, patch, index);
  for (const cup of cupsOf(hole)) {
    forEachPlace(discRegion(cup, cupRadius), (place) => {
      const at = pointOf(place);
      if (!isInReach(map, at, cup)) return;
      flag(map.cells, place, squaredGap(at, cup) <= heartRadius ** 2 ? CUP | CUP_HEART : CUP);
    });
  }
}

/** The cup into which a ball drops from a cell that is marked CUP. A nearer one may be behind a wall. */
export function cupUnder(map: CellMap, x: number, y: number): Point {
  const { hole } = map;
  if (!hole.cups) return hole.cup;
  const at: Point = [x, y];
  const takesBall = (cup: Point): boolean =>
    squaredGap(at, cup) <= map.cupRadius ** 2 && isInReach(map, at, cup);
  return nearestCup(hole, at, cupsOf(hole).filter(takesBall));
}
