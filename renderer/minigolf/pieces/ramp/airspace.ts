import type { Hole } from '../../../../holes/hole.ts';
import { CELL_COUNT, COLUMNS, GATE, type Place, SOLID } from '../../cells.ts';
import { boxRegion, fillRegion } from '../../region.ts';
import { FLOOR, NO_FLOOR, type WallMap } from '../../walls.ts';

/** The field less its high walls, for the hole that was last flown over. */
const sky = new Uint8Array(CELL_COUNT);
let skyHole: Hole | undefined;

function mapSky({ hole, patches }: WallMap): void {
  skyHole = hole;
  sky.fill(NO_FLOOR);
  for (const box of hole.field) fillRegion(sky, boxRegion(box), FLOOR);
  for (const { region, surface } of patches) {
    const isInTheWay = ['wall', 'gate', 'oneWay'].includes(surface.nature);
    if (isInTheWay && !surface.isLow) fillRegion(sky, region, NO_FLOOR);
  }
}

/** Whether a ball in the air has room over a place. */
export function canFlyOver(map: WallMap, place: Place): boolean {
  if (!((map.cells[place] ?? SOLID) & (SOLID | GATE))) return true;
  const x = place % COLUMNS;
  // A one-way gate is a rail to a ball in the air, from either side.
  if (x < 2 || x >= COLUMNS - 2 || map.barred[place]) return false;
  if (skyHole !== map.hole) mapSky(map);
  for (let dy = -2; dy <= 2; dy++) {
    const reach = Math.abs(dy) === 2 ? 1 : 2;
    for (let dx = -reach; dx <= reach; dx++) {
      if (sky[place + dy * COLUMNS + dx] !== FLOOR) return false;
    }
  }
  return true;
}
