import type { Hole } from '../../holes/hole.ts';
import { onceFor } from '../core/remember.ts';
import { type CellMap, CUP_RADIUS, mapCells } from './map-cells.ts';

/** The cup as a player with lots of help finds it. */
export const WIDE_CUP_RADIUS = 9;
const LIP_OUT_HEART = 1;

/** How the cup behaves. Lots of help overrides `lipOut`. */
export type CupRule = 'plain' | 'lipOut' | 'helped';

const RADII: Record<CupRule, readonly [cup: number, heart: number]> = {
  plain: [CUP_RADIUS, CUP_RADIUS],
  lipOut: [CUP_RADIUS, LIP_OUT_HEART],
  helped: [WIDE_CUP_RADIUS, WIDE_CUP_RADIUS],
};

/** A hole as the ball meets it. */
export type Terrain = CellMap & { readonly hole: Hole; readonly cupRule: CupRule };

const terrainsOf = onceFor((_: Hole): Partial<Record<CupRule, Terrain>> => ({}));

export function terrainOf(hole: Hole, cupRule: CupRule): Terrain {
  const terrains = terrainsOf(hole);
  terrains[cupRule] ??= { ...mapCells(hole, ...RADII[cupRule]), hole, cupRule };
  return terrains[cupRule];
}

export const courseCupRule = (course: { readonly lipOut?: unknown }): CupRule =>
  course.lipOut ? 'lipOut' : 'plain';
