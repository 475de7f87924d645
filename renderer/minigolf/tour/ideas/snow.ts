import { ice, sand, water } from '../../../../holes/furniture/ground.ts';
import { cushion, island, pegs, soft } from '../../../../holes/furniture/islands.ts';
import { pen } from '../../../../holes/furniture/walls.ts';
import { oval } from '../../../../holes/generators/site.ts';
import { CORAL, EBONY, IVORY, SKY } from '../../../../holes/paints.ts';
import { BOTH_SIDES, type Idea } from '../kit.ts';

// Holes of ice, which carries the ball on, and of cushions, which stop it.

/** Across a rink and between its skaters. A cushion behind the cup forgives a hard stroke. */
const rink: Idea = {
  noun: 'Rink',
  sketch: ({ straight, at, near, between, hero, prop, swimmer }) =>
    straight({
      lane: 64,
      corners: 28,
      rooms: [{ ...at(0.48), ...oval(190, 120) }],
      cup: near(0.89, 0.3),
      pieces: [
        ice({ ...at(0.48), ...oval(between(150, 166), 100) }),
        cushion({ ...at(0.97), length: 16, breadth: 56 }),
        hero(near(0.4, 0.15)),
        swimmer(near(0.56, -0.85)),
        prop(near(0.6, 1.05)),
      ],
    }),
};

/** A frozen river goes round the bend, with a hole in the ice on the quickest line. */
const thinIce: Idea = {
  noun: 'Glacier',
  sketch: ({ arch, at, near, between, hero, prop, swimmer }) =>
    arch({
      lane: [64, between(80, 88), 76],
      corners: 36,
      cup: near(0.8, 0, 3),
      pieces: [
        ice({ ...at(0.5, 0, 2), length: between(160, 190), round: 24 }),
        water({ ...at(0.5, -0.8, 2), ...oval(between(30, 34), 24) }),
        swimmer(at(0.5, -0.66, 2)),
        cushion({ ...at(0.97, -0.1, 2), length: 16, breadth: 46 }),
        hero(near(0.68, 0.4, 2)),
        prop(near(0.3, 0.62, 2)),
      ],
    }),
};

/** The cup is the middle of a target on the ice, and two stones lie in the way. */
const curling: Idea = {
  noun: 'Curling',
  sketch: ({ straight, at, near, brights, hero, prop }) =>
    straight({
      lane: 64,
      corners: 16,
      rooms: [{ ...at(0.795), ...oval(120) }],
      tee: near(0.06, 0.4),
      cup: at(0.8),
      pieces: [
        ice({ ...at(0.42), length: 150 }),
        ice({ ...at(0.8), ...oval(97), colour: CORAL }),
        ice({ ...at(0.8), ...oval(69), colour: IVORY }),
        sand({ ...at(0.8), ...oval(37), colour: SKY }),
        ...[near(0.42, -0.45), near(0.57, 0.2)].map((stone, index) =>
          island({ ...stone, ...oval(17), colour: brights[index] }),
        ),
        hero(at(0.2, -0.6)),
        prop(at(0.95, 0.5)),
      ],
    }),
};

/** A snowman of ice lying down, whose buttons are cushions and whose hat has the cup. */
const snowman: Idea = {
  noun: 'Buttons',
  sketch: ({ straight, at, near, between, hero, prop, rough }) =>
    straight({
      lane: 44,
      corners: 22,
      colour: IVORY,
      rooms: [
        { ...at(0.21), ...oval(124, 120) },
        { ...at(0.5), ...oval(96) },
        { ...at(0.73), ...oval(74) },
        { ...at(0.85), length: 12, breadth: 88, round: 4 },
        { ...at(0.92), length: 46, breadth: 58, round: 6 },
      ],
      tee: near(0.06, -0.6),
      cup: near(0.94, 0.6),
      pieces: [
        ice({ ...at(0.22), ...oval(100) }),
        ice({ ...at(0.5), ...oval(72) }),
        rough({ ...at(0.635), length: 12, breadth: 70 }),
        ...[0.2, 0.33, 0.5].map((along) => cushion({ ...at(along), ...oval(between(16, 20)) })),
        ...BOTH_SIDES.map((way) => island({ ...at(0.77, way * 0.8), ...oval(10), colour: EBONY })),
        hero(at(0.21, 1.6)),
        prop(at(0.21, -1.6)),
      ],
    }),
};

export const ICE_IDEAS = [rink, thinIce, curling, snowman];

/** Drifts stand in the lane, and the last of them stops the ball dead in line with the cup. */
const drifts: Idea = {
  noun: 'Drifts',
  hasGiant: true,
  sketch: ({ dogleg, at, near, between, giant, prop, rough }) =>
    dogleg({
      lane: [between(84, 92), between(84, 96)],
      corners: 26,
      cup: near(0.84, 0.3, 2),
      pieces: [
        cushion({ ...at(0.26, 0.65), length: between(20, 28), breadth: 32, round: 8 }),
        rough({ ...at(0.52, 0.85), ...oval(130, 36) }),
        giant(near(0.5, -0.55)),
        cushion({ ...at(0.97, 0.1), length: 18, breadth: 56, round: 8 }),
        cushion({ ...at(0.97, 0.1, 2), length: 10, breadth: 50 }),
        ...[0.38, 0.52, 0.66].map((along) => prop(at(along, 0.72))),
      ],
    }),
};

/** The cup is in a fort of snow, whose soft walls keep any ball that gets in. */
const fort: Idea = {
  noun: 'Fort',
  sketch({ dogleg, at, near, between, hero, prop }) {
    const cup = near(0.7, 0, 2);
    return dogleg({
      lane: [between(66, 74), 124],
      corners: 22,
      cup,
      pieces: [
        soft(pen({ ...cup, opens: 'back', size: between(42, 50), thickness: 12 })),
        soft(pegs({ leg: 1, from: 0.3, to: 0.46, rows: [1, 2], size: 16 })),
        ice({ ...at(0.72, 0.2), ...oval(96, 44) }),
        hero(near(0.93, 0.3)),
        ...BOTH_SIDES.map((way) => prop(at(0.8, way * 0.78, 2))),
      ],
    });
  },
};

/** Both are doglegs, so that every tour has one. */
export const CUSHION_IDEAS = [drifts, fort];
