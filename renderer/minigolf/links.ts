import type { Point } from '../../holes/shape.ts';
import { COLUMNS, isOpen, type Place, placeOf, pointOf, SOLID } from './cells.ts';
import { type CellMap, patchAt } from './map-cells.ts';
import { forEachPlace } from './region.ts';

// How a ball can get from place to place, as the pieces declare it. Routes and the proof read this.

/** A piece that can take a ball from any of some places and set it down on any of some others. */
export type Link = {
  readonly entrances: readonly Place[];
  readonly exits: readonly Place[];
  /** It takes every ball, and always to the same place. */
  readonly isSure: boolean;
};

export function linksOn(map: CellMap): Link[] {
  return map.patches.flatMap((patch) => {
    const { surface, piece, region } = patch;
    const end = surface.leadsTo?.(piece);
    if (!end && !surface.carriesTo) return [];
    const entrances: Place[] = [];
    const isLaid = (place: Place): boolean =>
      surface.nature === 'patrol'
        ? isOpen(map.cells[place] ?? SOLID)
        : patchAt(map, place) === patch;
    forEachPlace(region, (place) => isLaid(place) && entrances.push(place));
    if (entrances.length === 0) return [];
    const exits = end ? [placeOf(end)] : [];
    const landings = surface.carriesTo?.(piece, map);
    if (landings)
      forEachPlace(landings, (place) => isOpen(map.cells[place] ?? SOLID) && exits.push(place));
    return { entrances, exits, isSure: end !== undefined };
  });
}

/** The middle one of a link's entrances, from which its length is measured. */
export const middleOf = ({ entrances }: Link): Point =>
  pointOf(entrances[entrances.length >> 1] ?? 0);

const ACROSS = Int8Array.of(1, -1, 0, 0, 1, 1, -1, -1);
const DOWN = Int8Array.of(0, 0, 1, -1, 1, -1, 1, -1);

/** Visits each neighbour that no wall parts from a place, and whose cell has none of these flags. */
export function forEachStep(
  cells: Uint8Array,
  place: Place,
  shunned: number,
  visit: (to: Place, dx: number, dy: number) => void,
): void {
  for (let way = 0; way < 8; way++) {
    const dx = ACROSS[way] ?? 0;
    const dy = DOWN[way] ?? 0;
    const to = place + dx + dy * COLUMNS;
    const isClear = isOpen((cells[place + dx] ?? SOLID) | (cells[place + dy * COLUMNS] ?? SOLID));
    if (isClear && !((cells[to] ?? SOLID) & (SOLID | shunned))) visit(to, dx, dy);
  }
}
