import type { Plan } from '../../../holes/generators/build-hole.ts';
import { EAST, NORTH, SOUTH, WEST } from '../../../holes/generators/lane.ts';
import { dogleg, horseshoe, straight } from '../../../holes/generators/shapes.ts';
import type { GeneratorName, Hole } from '../../../holes/hole.ts';
import {
  BRICK,
  CORAL,
  GOLD,
  ICE,
  IVORY,
  PINK,
  PLUM,
  STONE,
  TEAL,
  TIMBER,
} from '../../../holes/paints.ts';
import { between, createRandom, pick, type Random, shuffled } from '../../core/random.ts';
import { FEATURES, type Slot } from './features.ts';
import { firstRating, hasDeadSpot } from './first-model.ts';
import { seededName, type Theme, themeOf } from './themes.ts';

/** A lane that is yet to be furnished, and the places in it for features. */
type Layout = { readonly slots: readonly Slot[]; build(plan: Plan): Hole };

const slotsOn = (leg: number, width: number, alongs: readonly number[]): Slot[] =>
  alongs.map((along) => ({ leg, along, width }));
const anyTurn = (random: Random): 'left' | 'right' => pick(random, ['left', 'right'] as const);
const anyAcross = (random: Random): number => between(random, -5, 5) / 10;

const LAYOUTS: Readonly<Record<GeneratorName, (random: Random) => Layout>> = {
  straight(random) {
    const lane = between(random, 72, 118);
    const shape = {
      lane,
      heading: pick(random, [EAST, WEST] as const),
      tee: { along: 0.07, across: anyAcross(random) },
      cup: { along: 0.92, across: anyAcross(random) },
    };
    return {
      slots: slotsOn(1, lane, [0.28, 0.49, 0.7]),
      build: (plan) => straight({ ...plan, ...shape }),
    };
  },
  dogleg(random) {
    const [long, short] = [between(random, 60, 78), between(random, 62, 84)];
    const heading = pick(random, [EAST, WEST, NORTH, SOUTH] as const);
    const turn = anyTurn(random);
    return heading === EAST || heading === WEST
      ? {
          slots: slotsOn(1, long, [0.23, 0.41, 0.59]),
          build: (plan) => dogleg({ ...plan, heading, turn, lane: [long, short] }),
        }
      : {
          slots: slotsOn(2, long, [0.39, 0.56, 0.73]),
          build: (plan) => dogleg({ ...plan, heading, turn, lane: [short, long] }),
        };
  },
  horseshoe(random) {
    const [arm, bend] = [between(random, 50, 58), between(random, 56, 76)];
    const shape = {
      heading: pick(random, [EAST, WEST] as const),
      turn: anyTurn(random),
      lane: [arm, bend, arm] as const,
    };
    return {
      slots: [...slotsOn(1, arm, [0.3, 0.56]), ...slotsOn(3, arm, [0.52])],
      build: (plan) => horseshoe({ ...plan, ...shape }),
    };
  },
};

const BOARDS = [BRICK, CORAL, GOLD, ICE, IVORY, PINK, PLUM, STONE, TEAL, TIMBER];
const ONLY_ONCE = ['pipe', 'windmill', 'drawbridge', 'roulette', 'bear'];

/** One try at a hole on a theme. It may turn out unfair. */
export function sketchHole({ generator, kinds }: Theme, name: string, random: Random): Hole {
  const { slots, build } = LAYOUTS[generator](random);
  const repeats = kinds.filter((kind) => !ONLY_ONCE.includes(kind));
  const wanted = [...kinds, ...repeats, ...repeats].slice(0, slots.length);
  // A pipe takes the first slot, so that it is a short cut.
  const [first, ...rest] = slots;
  const order =
    kinds[0] === 'pipe' && first ? [first, ...shuffled(random, rest)] : shuffled(random, slots);
  return build({
    name,
    colour: pick(random, BOARDS),
    corners: pick(random, [0, 10, 20]),
    scenery: kinds.some((kind) => ONLY_ONCE.includes(kind)) ? 'fair' : 'park',
    pieces: wanted.map((kind, index) => FEATURES[kind](order[index] as Slot, random)),
  });
}

const HARDEST_MEAN = 5;

/** With a mean under the cap, some play holed out within par. */
const isFair = (hole: Hole): boolean =>
  !hasDeadSpot(hole) && firstRating(hole).mean <= HARDEST_MEAN;

/** The first fair sketch. It depends on the course's number and the hole's, and on nothing else. */
export function seededHole(seed: number, index: number): Hole {
  const random = createRandom(seed, index, 0);
  for (;;) {
    const hole = sketchHole(themeOf(seed, index), seededName(seed, index), random);
    if (isFair(hole)) return hole;
  }
}
