import { FAIR_FIGURES } from './fair.ts';
import type { Figure } from './figure.ts';
import { PARK_FIGURES } from './park.ts';
import { SEASIDE_FIGURES } from './seaside.ts';
import { SPACE_FIGURES } from './space.ts';
import { WINTER_FIGURES } from './winter.ts';

/** By the scenery that they belong to. No two share a name. */
const BY_SCENERY = {
  park: PARK_FIGURES,
  fair: FAIR_FIGURES,
  seaside: SEASIDE_FIGURES,
  space: SPACE_FIGURES,
  winter: WINTER_FIGURES,
};

type NamesIn<Figures> = Figures extends unknown ? keyof Figures : never;
export type OrnamentName = NamesIn<(typeof BY_SCENERY)[keyof typeof BY_SCENERY]>;

export const FIGURES: Readonly<Record<OrnamentName, Figure>> = Object.assign(
  {},
  ...Object.values(BY_SCENERY),
);

export const ORNAMENT_NAMES = Object.keys(FIGURES) as readonly OrnamentName[];

/** Those that look at home in a scenery. */
export function ornamentsFor(scenery: string): OrnamentName[] {
  const [, own = {}] = Object.entries(BY_SCENERY).find(([home]) => home === scenery) ?? [];
  return ORNAMENT_NAMES.filter((name) => name in own || FIGURES[name].alsoSuits?.includes(scenery));
}
