import { ice, sand, water } from '../../../../holes/furniture/ground.ts';
import { bumper, island } from '../../../../holes/furniture/islands.ts';
import { bear, roulette, windmill } from '../../../../holes/furniture/machines.ts';
import { mosaic } from '../../../../holes/furniture/mosaic.ts';
import { oval } from '../../../../holes/generators/site.ts';
import { CORAL, EBONY, GOLD, IVORY, LIME, PINK, STONE, TIMBER } from '../../../../holes/paints.ts';
import { BOTH_SIDES, type Idea } from '../kit.ts';

// Holes on which the moment matters.

/** Through the mill's door, or round by the farmyard. */
const mill: Idea = {
  noun: 'Mill',
  sketch: ({ straight, at, near, between, oneOf, hero, prop, swimmer, rough }) =>
    straight({
      lane: 66,
      corners: 30,
      rooms: [
        { ...at(0.48, -0.6), ...oval(140, 80) },
        { ...at(0.83), ...oval(100, 116) },
      ],
      cup: near(0.88, -0.4),
      pieces: [
        windmill({ ...at(0.48), length: 35, gap: between(32, 38), period: oneOf(180, 240) }),
        rough({ ...at(0.48, -1.45), length: 35, breadth: 30 }),
        rough({ ...at(0.83, 1.4), ...oval(90, 48) }),
        water({ ...at(0.83, 1.5), ...oval(50, 28) }),
        swimmer(at(0.83, 1.35)),
        prop(at(0.14, 0.72)),
        hero(near(0.76, -0.35)),
      ],
    }),
};

/** A mill guards the way into a walled garden. */
const garden: Idea = {
  noun: 'Garden',
  hasGiant: true,
  sketch: ({ dogleg, at, near, between, oneOf, giant, prop, rough }) =>
    dogleg({
      lane: [between(64, 72), 140],
      corners: 24,
      tee: near(0.08),
      cup: near(0.74, 0.5, 2),
      pieces: [
        windmill({ ...at(0.36), length: 35, gap: between(30, 34), period: oneOf(180, 240) }),
        rough({ ...at(0.76, -0.55, 2), ...oval(66) }),
        giant(at(0.76, -0.55, 2)),
        ...[0.7, 0.82, 0.93].map((along) => prop(at(along, 0.62))),
      ],
    }),
};

/** Round a hedged paddock and through the mill at the top of it. */
const farm: Idea = {
  noun: 'Farm',
  sketch: ({ arch, at, near, between, oneOf, hero, prop, rough }) =>
    arch({
      lane: [84, between(68, 76), 92],
      corners: 34,
      tee: near(0.3, -0.3),
      cup: near(0.72, -0.25, 3),
      pieces: [
        windmill({
          ...near(0.48, 0, 2),
          length: 35,
          gap: between(34, 40),
          period: oneOf(180, 240),
        }),
        ...[1, 3].map((leg) => rough({ ...at(0.5, 0.85, leg), ...oval(100, 44) })),
        hero(at(0.5, 0.68)),
        ...[0.32, 0.5, 0.68].map((along) => prop(at(along, 0.7, 3))),
      ],
    }),
};

export const WINDMILL_IDEAS = [mill, garden, farm];

/** From the top of a flower, round or over the wheel at its heart, and down its stalk. */
const flower: Idea = {
  noun: 'Flower',
  sketch({ straight, at, near, oneOf, brights, hero, prop }) {
    const bloom = oneOf(PINK, CORAL, GOLD, IVORY);
    const petals = [at(0.68, -1.5), at(0.68, 1.5), at(0.85, -1.4), at(0.85, 1.4)];
    return straight({
      lane: 46,
      corners: 23,
      colour: LIME,
      rooms: [
        ...[...petals, at(0.91)].map((petal) => ({ ...petal, ...oval(54, 50) })),
        { ...at(0.75), ...oval(96, 80) },
        { ...at(0.22, 1.2), ...oval(70, 44) },
        { ...at(0.4, -1.2), ...oval(70, 44) },
      ],
      tee: near(0.94),
      cup: near(0.06, -0.3),
      pieces: [
        ...petals.map((petal) => sand({ ...petal, ...oval(40, 36), colour: bloom })),
        roulette({ ...at(0.76), size: 47, period: oneOf(240, 360), colour: brights[0] }),
        hero(at(0.22, 1.4)),
        prop(at(0.4, -1.4)),
      ],
    });
  },
};

/** A wheel in the bend sends the ball round it, if the moment is right. */
const roundabout: Idea = {
  noun: 'Whirl',
  sketch: ({ dogleg, at, near, between, oneOf, brights, hero, prop }) =>
    dogleg({
      lane: [between(62, 70), 76],
      corners: 30,
      rooms: [
        { ...at(0.8, -0.65), ...oval(118, 108) },
        { ...at(0.33, -0.6), ...oval(104, 76) },
      ],
      tee: near(0.87, 0.1, 2),
      cup: near(0.08, -0.2),
      pieces: [
        roulette({ ...near(0.82, -0.3), size: between(49, 57), period: oneOf(240, 360) }),
        ...[0.26, 0.4].map((along, index) =>
          bumper({ ...near(along, 0.7), length: 13, colour: brights[index] }),
        ),
        hero(at(0.28, -1.15)),
        prop(at(0.39, -1.15)),
      ],
    }),
};

/** From the boot of a car to its lamp, over the wheels or under the driver. */
const car: Idea = {
  noun: 'Motor',
  sketch({ straight, at, near, up, oneOf, hero, prop }) {
    const wheels = [0.2, 0.62].map((along) => at(along, -up * 1.15));
    const period = oneOf(240, 360);
    return straight({
      lane: 54,
      corners: 22,
      colour: oneOf(CORAL, GOLD, LIME, PINK),
      rooms: [
        { ...at(0.42, up * 1.1), length: 150, breadth: 62, round: 26 },
        ...wheels.map((wheel) => ({ ...wheel, ...oval(58) })),
      ],
      tee: near(0.05, up * 0.5),
      cup: near(0.93, up * 0.35),
      pieces: [
        ...[0.31, 0.53].map((along) =>
          ice({ ...at(along, up * 1.45), length: 54, breadth: 30, round: 10 }),
        ),
        ...wheels.map((wheel) => roulette({ ...wheel, size: 45, period })),
        prop(at(0.31, up * 1.45)),
        hero(at(0.53, up * 1.45)),
        island({ ...near(0.82, up * 0.3), ...oval(10, 36), colour: STONE }),
      ],
    });
  },
};

export const ROULETTE_IDEAS = [flower, roundabout, car];

/** A bear paces between two picnics. Slip past him, or plough through one of them. */
const picnic: Idea = {
  noun: 'Picnic',
  sketch: ({ straight, at, near, oneOf, brights, prop, rough }) =>
    straight({
      lane: 64,
      corners: 30,
      rooms: [{ ...at(0.5), length: 176, breadth: 120, round: 40 }],
      cup: near(0.91, 0.35),
      pieces: [
        bear({ ...near(0.5), breadth: 84, period: oneOf(180, 240), colour: brights[0] }),
        ...BOTH_SIDES.map((way) => rough({ ...at(0.5 + way * 0.15, way * 1.05), ...oval(64, 60) })),
        prop(at(0.35, -1.05)),
        prop(at(0.62, 1.25)),
        prop(at(0.7, 0.6)),
      ],
    }),
};

/** A bear guards the way to a bear's face, whose nose is the cup. */
const den: Idea = {
  noun: 'Bear',
  sketch: ({ straight, at, near, up, oneOf, brights, prop }) =>
    straight({
      within: [14, 66, 305, 173],
      lane: 56,
      corners: 28,
      colour: TIMBER,
      rooms: [
        { ...at(0.77), ...oval(134, 108) },
        ...[0.61, 0.93].map((along) => ({ ...at(along, up * 1.85), ...oval(42, 38) })),
      ],
      cup: at(0.77, -up * 0.35),
      pieces: [
        ...[0.61, 0.93].map((along) =>
          sand({ ...at(along, up * 1.9), ...oval(24, 22), colour: PINK }),
        ),
        sand({ ...at(0.77, -up * 0.75), ...oval(56, 44) }),
        mosaic({ ...at(0.77, -up * 1.05), picture: ['c.....c', '.ccccc.'], tile: [4, 3] }),
        ...[0.7, 0.84].flatMap((along) => [
          island({ ...at(along, up * 0.75), ...oval(18), colour: IVORY }),
          island({ ...at(along, up * 0.68), ...oval(8), colour: EBONY }),
        ]),
        bear({ ...near(0.43), breadth: 80, period: oneOf(180, 240), colour: brights[0] }),
        prop(near(0.18, 0.65)),
        prop(near(0.3, -0.65)),
      ],
    }),
};

export const BEAR_IDEAS = [picnic, den];
