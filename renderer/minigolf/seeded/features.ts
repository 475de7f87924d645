import { pipe, sand, slope, water } from '../../../holes/furniture/ground.ts';
import { bumpers, island, pegs } from '../../../holes/furniture/islands.ts';
import { bear, drawbridge, roulette, windmill } from '../../../holes/furniture/machines.ts';
import { baffles, gate, pyramid } from '../../../holes/furniture/walls.ts';
import type { Furniture } from '../../../holes/generators/build-hole.ts';
import type { Area } from '../../../holes/generators/site.ts';
import { CORAL, ICE, LIME, PINK } from '../../../holes/paints.ts';
import { between, pick, type Random, shuffled } from '../../core/random.ts';
import type { SeededKind } from './themes.ts';

/** A stretch of lane about 44 pixels long that one feature has to itself. */
export type Slot = { readonly leg: number; readonly along: number; readonly width: number };

type Feature = (slot: Slot, random: Random) => Furniture;

/** Not yellow or white, in which a round peg could pass for the ball or the cup. */
const anyColour = (random: Random): number => pick(random, [CORAL, ICE, LIME, PINK]);
const anySide = (random: Random): number => pick(random, [-1, 1]);
const anyPeriod = (random: Random): number => pick(random, [144, 180, 240]);

function blocks({ leg, along, width }: Slot, random: Random): Furniture {
  const colour = anyColour(random);
  const side = anySide(random);
  const stretch = { leg, from: along - 0.06, to: along + 0.06, colour };
  const size = between(random, 20, Math.min(40, width >> 1));
  return pick(random, [
    gate({ leg, along, across: side * 0.3, gap: between(random, 24, width >> 1), colour }),
    island({ leg, along, length: size, round: pick(random, [0, 6, size >> 1]), colour }),
    pegs({ ...stretch, rows: width > 70 ? [2, 3] : [1, 2], size: 10 }),
    baffles({
      ...stretch,
      count: 2,
      reach: 0.38,
      sides: side < 0 ? ['left', 'right'] : ['right', 'left'],
    }),
    pyramid({
      leg,
      along,
      across: side,
      points: side < 0 ? 'right' : 'left',
      base: 42,
      steps: Math.floor(width / 12),
      colour,
    }),
  ]);
}

/** A rounded patch that leaves a way past on one side. */
const patchAt = ({ leg, along, width }: Slot, random: Random): Area => ({
  leg,
  along,
  across: anySide(random) * 0.42,
  length: between(random, 30, 42),
  breadth: width >> 1,
  round: 12,
});

export const FEATURES: Readonly<Record<SeededKind, Feature>> = {
  block: blocks,
  sand: (slot, random) => sand(patchAt(slot, random)),
  water: (slot, random) => water(patchAt(slot, random)),
  slope: (slot, random) =>
    slope({ ...slot, length: 38, down: pick(random, ['ahead', 'back', 'left', 'right'] as const) }),
  bumper: ({ leg, along, width }, random) =>
    bumpers({
      leg,
      from: along - 0.04,
      to: along + 0.04,
      rows: shuffled(random, width > 90 ? [2, 3] : [1, 2]),
      size: 13,
      colour: anyColour(random),
    }),
  pipe(slot, random) {
    const across = anySide(random) * 0.5;
    return pipe({
      from: { ...slot, across },
      to: { along: 0.86, across: -across },
      colour: anyColour(random),
    });
  },
  windmill: (slot, random) => windmill({ ...slot, period: anyPeriod(random), gap: 22 }),
  drawbridge: (slot, random) => drawbridge({ ...slot, period: anyPeriod(random), gap: 24 }),
  roulette: (slot, random) => roulette({ ...slot, size: 39, period: anyPeriod(random) }),
  bear: (slot, random) => bear({ ...slot, period: anyPeriod(random) }),
};
