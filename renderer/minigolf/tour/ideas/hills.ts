import { bowl, mound, sand, slope, water } from '../../../../holes/furniture/ground.ts';
import { bumper, island } from '../../../../holes/furniture/islands.ts';
import { oval } from '../../../../holes/generators/site.ts';
import { CORAL, EBONY, IVORY, LIME } from '../../../../holes/paints.ts';
import { BOTH_SIDES, type Idea } from '../kit.ts';

// Holes on which the ground bends the ball's path.

/** A hill fills the bend: glance off it towards the cup, or creep round its foot. */
const hillInBend: Idea = {
  noun: 'Hill',
  sketch: ({ dogleg, at, near, between, hero, prop, rough }) =>
    dogleg({
      lane: [between(62, 70), between(70, 80)],
      corners: 30,
      rooms: [{ ...at(0.79, -0.75), ...oval(124, 116) }],
      cup: near(0.87, 0.1, 2),
      pieces: [
        mound({ ...near(0.8, -0.4), length: between(56, 66) }),
        rough({ ...at(0.36, 0.8), ...oval(100, 40) }),
        ...[0.29, 0.43].map((along) => prop(at(along, 0.58))),
        hero(at(0.67, -1.75)),
      ],
    }),
};

/** From a turtle's head, over its shell or round it, to the cup in its tail. */
const turtle: Idea = {
  noun: 'Turtle',
  sketch({ straight, at, near, between, rough }) {
    const feet = BOTH_SIDES.flatMap((way) => [0.27, 0.63].map((along) => at(along, way * 2.1)));
    return straight({
      lane: 42,
      corners: 21,
      colour: LIME,
      rooms: [
        { ...at(0.45), ...oval(170, 104) },
        { ...at(0.885), ...oval(68, 62) },
        ...feet.map((foot) => ({ ...foot, ...oval(40, 32) })),
      ],
      tee: near(0.85, 0.6),
      cup: near(0.07, -0.3),
      pieces: [
        ...feet.map((foot) => rough({ ...foot, ...oval(40, 32) })),
        mound({ ...at(0.45), length: between(88, 104), breadth: between(54, 62), grade: 2 }),
        ...BOTH_SIDES.flatMap((way) => [
          island({ ...at(0.93, way * 0.85), ...oval(14), colour: IVORY }),
          island({ ...at(0.937, way * 0.85), ...oval(6), colour: EBONY }),
        ]),
      ],
    });
  },
};

/** Thread a field of little mounds. */
const humps: Idea = {
  noun: 'Humps',
  sketch: ({ arch, at, near, between, hero, prop }) =>
    arch({
      lane: [66, between(84, 92), 78],
      arms: [0.9, 1],
      corners: 32,
      cup: near(0.86, -0.35, 3),
      pieces: [
        ...[0.3, 0.5, 0.7].map((along, index) =>
          mound({ ...near(along, index % 2 ? 0.4 : -0.4, 2), length: between(36, 44) }),
        ),
        prop(at(0.32, 0.64, 2)),
        hero(at(0.5, -0.62, 2)),
        prop(near(0.9, 0.1, 2)),
      ],
    }),
};

export const MOUND_IDEAS = [hillInBend, turtle, humps];

/** A hillside tips the ball towards a pond: aim high, or take the level path above it. */
const hillside: Idea = {
  noun: 'Hillside',
  sketch: ({ straight, at, near, between, outside, hero, prop, swimmer, rough }) =>
    straight({
      lane: 76,
      corners: 34,
      rooms: [{ ...at(0.5), length: 176, breadth: 120, round: 30 }],
      tee: near(0.07, 0.1),
      cup: near(0.9, -0.4),
      pieces: [
        slope({
          ...at(0.5, 0),
          length: between(70, 90),
          breadth: 56,
          round: 8,
          down: outside,
          grade: 1,
        }),
        rough({ ...at(0.5, 1.3), ...oval(170, 40) }),
        water({ ...at(0.5, 1.5), ...oval(70, 24) }),
        swimmer(near(0.5, 1.3)),
        prop(at(0.29, 1.05)),
        prop(at(0.71, 1.05)),
        hero(near(0.76, 0.1)),
      ],
    }),
};

/** Downhill all the way, with rough at the foot of each run for a ball that is too keen. */
const slide: Idea = {
  noun: 'Slide',
  sketch: ({ horseshoe, at, near, between, brights, hero, prop, rough }) =>
    horseshoe({
      lane: [56, between(72, 84), 60],
      arms: [between(62, 74) / 100, 1],
      corners: 28,
      cup: near(0.8, -0.2, 3),
      pieces: [
        slope({ ...near(0.4), length: between(44, 56), down: 'ahead' }),
        slope({ ...at(0.5, 0, 2), length: 30, down: 'ahead' }),
        slope({ ...near(0.45, 0, 3), length: between(40, 56), down: 'ahead' }),
        bumper({ ...at(0.9, 0.3), colour: brights[0] }),
        rough({ ...at(0.95, 0, 3), length: 40 }),
        hero(at(0.94, 0, 3)),
        prop(near(0.66, 0.55, 3)),
      ],
    }),
};

/** Two slopes make a valley that steers the ball at a giant, and the cup is behind him. */
const valley: Idea = {
  noun: 'Valley',
  hasGiant: true,
  sketch: ({ straight, at, near, between, inside, outside, giant, prop, rough }) =>
    straight({
      lane: 104,
      corners: 40,
      rooms: [{ ...at(0.79), ...oval(122, 120) }],
      tee: near(0.06),
      cup: near(0.92, 0.3),
      pieces: [
        ...BOTH_SIDES.map((way) =>
          slope({
            ...at(0.36, way * 0.66),
            length: between(84, 104),
            breadth: 36,
            down: way > 0 ? inside : outside,
          }),
        ),
        rough({ ...at(0.7, -0.45), ...oval(76, 90) }),
        giant(near(0.7, -0.1)),
        prop(at(0.72, -0.85)),
      ],
    }),
};

export const SLOPE_IDEAS = [hillside, slide, valley];

/** The cup lies just beyond a great bowl: swing round its rim, or keep well clear. */
const orbit: Idea = {
  noun: 'Orbit',
  sketch: ({ straight, at, near, between, brights, hero, prop }) =>
    straight({
      lane: 56,
      corners: 28,
      rooms: [
        { ...at(0.68), ...oval(186, 120) },
        { ...at(0.11), ...oval(66, 76) },
      ],
      tee: near(0.07, -0.5),
      cup: near(0.87, 0.7),
      pieces: [
        bowl({ ...near(0.64, 0.2), length: 2 * between(34, 39) + 1, grade: 1, colour: brights[0] }),
        bumper({ ...near(0.5, -1.25), length: 13, colour: brights[1] }),
        hero(at(0.88, -0.95)),
        prop(near(0.3, -0.5)),
      ],
    }),
};

/** Three bowls in three bubbles, each of which hands the ball on to the next. */
const planets: Idea = {
  noun: 'Planets',
  sketch({ straight, at, near, between, brights, hero, prop }) {
    const bubbles = [0.25, 0.51, 0.77].map((along, index) => ({ along, way: index % 2 ? -1 : 1 }));
    return straight({
      lane: 52,
      corners: 26,
      rooms: bubbles.map(({ along, way }) => ({ ...at(along, way * 0.55), ...oval(96, 92) })),
      tee: near(0.05, 0.3),
      cup: near(0.94, -0.35),
      pieces: [
        ...bubbles.map(({ along, way }, index) =>
          bowl({
            ...near(along, way * 0.6),
            length: 2 * between(19, 23) + 1,
            grade: 1,
            colour: brights[index],
          }),
        ),
        hero(at(0.51, 0.85)),
        prop(at(0.25, -0.75)),
        prop(at(0.79, -0.7)),
      ],
    });
  },
};

/** Up a rocket, from its flames and past its porthole to its nose. */
const rocket: Idea = {
  noun: 'Lift-Off',
  sketch: ({ straight, at, near, between, brights, hero, prop }) =>
    straight({
      lane: 40,
      corners: 20,
      colour: IVORY,
      rooms: [
        { ...at(0.55), length: 204, breadth: 84, round: 34 },
        { ...at(0.8), ...oval(90, 62) },
        ...BOTH_SIDES.map((way) => ({
          ...at(0.24, way * 1.9),
          length: 70,
          breadth: 44,
          round: 14,
        })),
      ],
      tee: near(0.2, -0.4),
      cup: near(0.86, 0.75),
      pieces: [
        sand({ ...at(0.07), ...oval(42, 40), colour: CORAL }),
        sand({ ...at(0.09), ...oval(28, 20) }),
        bowl({ ...near(0.66), length: 2 * between(22, 26) + 1, colour: brights[0] }),
        ...BOTH_SIDES.map((way) =>
          sand({ ...at(0.22, way * 2.2), length: 58, breadth: 32, round: 12, colour: CORAL }),
        ),
        hero(near(0.42, -0.5)),
        ...BOTH_SIDES.map((way) => prop(at(0.22, way * 2.15))),
      ],
    }),
};

export const BOWL_IDEAS = [orbit, planets, rocket];
