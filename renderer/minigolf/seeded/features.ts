import { baffles } from '../../../holes/furniture/baffles.ts';
import { gate } from '../../../holes/furniture/gate.ts';
import { island } from '../../../holes/furniture/island.ts';
import { pegs } from '../../../holes/furniture/pegs.ts';
import { pyramid } from '../../../holes/furniture/pyramid.ts';
import type { Furniture } from '../../../holes/generators/build-hole.ts';
import { boxIn, headingIn, spotIn } from '../../../holes/generators/site.ts';
import type { PieceKind } from '../../../holes/hole.ts';
import { CORAL, ICE, LIME, PINK } from '../../../holes/paints.ts';
import { between, pick, type Random } from '../../match/random.ts';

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
const patch =
  (kind: 'sand' | 'water'): Feature =>
  ({ leg, along, width }, random) => {
    const area = {
      leg,
      along,
      across: anySide(random) * 0.42,
      length: between(random, 30, 42),
      breadth: width >> 1,
      round: 12,
    };
    return (lane) => [{ kind, box: boxIn(lane, area) }];
  };

const passage =
  (kind: 'windmill' | 'drawbridge'): Feature =>
  ({ leg, along }, random) => {
    const period = anyPeriod(random);
    return (lane) => [{ kind, box: boxIn(lane, { leg, along, length: 36 }), period, gap: 24 }];
  };

/** Each draws its numbers at once, so that a hole does not depend on when it is furnished. */
export const FEATURES: Readonly<Record<PieceKind, Feature>> = {
  block: blocks,
  sand: patch('sand'),
  water: patch('water'),
  windmill: passage('windmill'),
  drawbridge: passage('drawbridge'),
  bumper({ leg, along, width }, random) {
    const colour = anyColour(random);
    const side = anySide(random);
    const spots = [[-0.04, side * 0.5], [0.04, side * -0.5], ...(width > 80 ? [[0, 0]] : [])];
    return (lane) =>
      spots.map(([ahead = 0, across]) => ({
        kind: 'bumper',
        box: boxIn(lane, { leg, along: along + ahead, across, length: 15, breadth: 15, round: 7 }),
        colour,
      }));
  },
  slope({ leg, along }, random) {
    const falls = pick(random, ['ahead', 'back', 'left', 'right'] as const);
    return (lane) => [
      {
        kind: 'slope',
        box: boxIn(lane, { leg, along, length: 38 }),
        down: headingIn(lane, { leg, along }, falls),
      },
    ];
  },
  pipe({ leg, along }, random) {
    const colour = anyColour(random);
    const across = anySide(random) * 0.5;
    return (lane) => {
      const exit = { leg: lane.length, along: 0.84, across: -across };
      return [
        {
          kind: 'pipe',
          from: spotIn(lane, { leg, along, across }),
          to: spotIn(lane, exit),
          out: headingIn(lane, exit),
          colour,
        },
      ];
    };
  },
  roulette({ leg, along }, random) {
    const period = anyPeriod(random);
    return (lane) => [
      { kind: 'roulette', box: boxIn(lane, { leg, along, length: 39, breadth: 39 }), period },
    ];
  },
  bear({ leg, along }, random) {
    const period = anyPeriod(random);
    return (lane) => [{ kind: 'bear', box: boxIn(lane, { leg, along, length: 18 }), period }];
  },
};
