import { ferry, ramp } from '../../../../holes/furniture/crossings.ts';
import { pipe, slope, water } from '../../../../holes/furniture/ground.ts';
import { bumper, island } from '../../../../holes/furniture/islands.ts';
import { drawbridge } from '../../../../holes/furniture/machines.ts';
import { pen } from '../../../../holes/furniture/walls.ts';
import { oval } from '../../../../holes/generators/site.ts';
import { GOLD, STONE } from '../../../../holes/paints.ts';
import { BOTH_SIDES, type Idea } from '../kit.ts';

// Holes with something to get over or under, and a longer way round it.

/** Catch the ferry across the bay, or walk round its shore. */
const bay: Idea = {
  noun: 'Ferry',
  sketch: ({ straight, at, near, oneOf, hero, prop, swimmer, rough }) =>
    straight({
      lane: 120,
      corners: 44,
      tee: near(0.08, 0.1),
      cup: near(0.88, 0.35),
      pieces: [
        rough({ ...at(0.5, 0.3), length: 128, breadth: 104, round: 30 }),
        water({ ...at(0.5, 0.42), length: 100, breadth: 84, round: 14 }),
        ferry({ from: at(0.36, 0.08), to: at(0.64, 0.08), breadth: 33, period: oneOf(240, 360) }),
        ...[0.42, 0.58].map((along) => swimmer(near(along, 0.72))),
        hero(near(0.2, 0.62)),
        prop(near(0.86, -0.5)),
      ],
    }),
};

/** Cross a river by the ferry, or by the sandbar at its mouth. */
const river: Idea = {
  noun: 'River',
  hasGiant: true,
  sketch: ({ dogleg, at, near, oneOf, giant, swimmer, rough }) =>
    dogleg({
      lane: [88, 164],
      corners: 30,
      tee: near(0.07, 0.1),
      cup: near(0.36, 0.6, 2),
      pieces: [
        rough({ ...at(0.55, 0.6), ...oval(120, 44) }),
        water({ ...at(0.55, -1.2), length: 76, breadth: 124, round: 10 }),
        ferry({ from: at(0.45, -0.3), to: at(0.65, -0.3), breadth: 33, period: oneOf(240, 360) }),
        ...[0.5, 0.6].map((along) => swimmer(near(along, -1.4))),
        rough({ ...at(0.82, 0.58, 2), ...oval(60, 74) }),
        giant(at(0.78, 0.55, 2)),
      ],
    }),
};

/** A ferry cuts across a harbour that the lane goes all the way round. */
const harbour: Idea = {
  noun: 'Harbour',
  sketch: ({ arch, at, near, oneOf, hero, prop, swimmer, rough }) =>
    arch({
      lane: [76, 46, 84],
      corners: 26,
      rooms: [{ ...at(0.486, -3, 2), length: 150, breadth: 92 }],
      tee: near(0.42),
      cup: near(0.8, 0.1, 3),
      pieces: [
        rough({ ...at(0.486, -2.85, 2), length: 150, breadth: 100, round: 12 }),
        water({ ...at(0.486, -3.05, 2), length: 126, breadth: 90, round: 8 }),
        ferry({
          from: at(0.3, -2.5, 2),
          to: at(0.672, -2.5, 2),
          breadth: 37,
          period: oneOf(240, 360),
        }),
        ...[0.38, 0.49, 0.6].map((along) => swimmer(near(along, -4.2, 2))),
        hero(at(0.9, 0.2, 2)),
        prop(near(0.12)),
      ],
    }),
};

export const FERRY_IDEAS = [bay, river, harbour];

/** Fly the moat, or take the footpath round its end. */
const leap: Idea = {
  noun: 'Leap',
  sketch: ({ straight, at, near, between, brights, hero, prop, swimmer, rough }) =>
    straight({
      lane: 72,
      corners: 30,
      rooms: [
        { ...at(0.5, -0.55), ...oval(130, 80) },
        { ...at(0.82), ...oval(106, 116) },
      ],
      tee: near(0.07, 0.3),
      cup: near(0.87, -0.4),
      pieces: [
        water({ ...at(0.5, 0.4), length: between(38, 46), breadth: 60, round: 8 }),
        ramp({ ...at(0.385, 0.36), breadth: 46, length: 22, colour: brights[0] }),
        swimmer(at(0.5, 0.5)),
        rough({ ...at(0.86, 1.25), ...oval(84, 40) }),
        prop(at(0.85, 1.15)),
        hero(near(0.76, -0.35)),
        prop(near(0.2, -0.65)),
      ],
    }),
};

/** Jump a row of onlookers, or squeeze past the end of it. */
const stunt: Idea = {
  noun: 'Stunt',
  sketch: ({ dogleg, at, near, between, brights, wall, hero, prop, rough }) =>
    dogleg({
      lane: [96, between(80, 92)],
      corners: 24,
      tee: near(0.07, -0.3),
      cup: near(0.82, 0, 2),
      pieces: [
        ramp({ ...at(0.36, -0.36), breadth: 56, length: 24, colour: brights[0] }),
        rough({ ...at(0.49, -0.36), length: 46, breadth: 64, round: 6 }),
        hero(at(0.49, -0.72)),
        prop(at(0.49, -0.1)),
        island({ ...at(0.44, 0.3), length: 74, breadth: 6, colour: wall }),
        bumper({ ...near(0.92, 0.5), length: 21, colour: brights[1] }),
        prop(near(0.62, 0.72)),
        prop(near(0.66, -0.05, 2)),
      ],
    }),
};

/** A ramp jumps the wall that the lane goes round. */
const overTheWall: Idea = {
  noun: 'Hurdle',
  hasGiant: true,
  sketch: ({ straight, at, near, between, brights, wall, giant, prop, rough }) =>
    straight({
      lane: 116,
      corners: 48,
      tee: near(0.07, 0.25),
      cup: near(0.9, 0.3),
      pieces: [
        ramp({ ...at(0.36, 0.3), length: 26, breadth: between(36, 48), colour: brights[0] }),
        rough({ ...at(0.54, 0.45), length: 44, breadth: 68, round: 8 }),
        island({ ...at(0.46, 0.4), length: 14, breadth: between(72, 80), colour: wall }),
        prop(at(0.55, 0.76)),
        prop(near(0.78, 0.3)),
        giant(near(0.8, -0.62)),
      ],
    }),
};

export const RAMP_IDEAS = [leap, stunt, overTheWall];

/** Over the drawbridge and into a castle with a turret at each corner, or in by the ford. */
const castle: Idea = {
  noun: 'Castle',
  hasGiant: true,
  sketch: ({ straight, at, near, oneOf, giant, prop, rough }) =>
    straight({
      lane: 92,
      corners: 12,
      colour: STONE,
      rooms: [0.58, 0.935].flatMap((along) =>
        BOTH_SIDES.map((way) => ({ ...at(along, way * 0.88), ...oval(38) })),
      ),
      tee: near(0.07, 0.2),
      cup: near(0.76, -0.45),
      pieces: [
        rough({ ...at(0.42, -0.7), length: 30, breadth: 32 }),
        drawbridge({
          ...at(0.42, 0.32),
          length: 30,
          breadth: 62,
          gap: 34,
          period: oneOf(180, 240),
        }),
        ...[0.358, 0.484].flatMap((along) =>
          [-0.21, 0.86].map((across) =>
            island({ ...at(along, across), length: 7, breadth: 14, colour: STONE }),
          ),
        ),
        island({ ...at(0.42, -0.38), length: 44, breadth: 4, colour: STONE }),
        giant(at(0.88, 0.15)),
        ...BOTH_SIDES.map((way) => prop(at(0.58, way * 0.95))),
      ],
    }),
};

/** A pool has a bridge along one side, and a path beyond that. */
const pool: Idea = {
  noun: 'Bridge',
  sketch: ({ arch, at, near, oneOf, brights, wall, hero, prop, swimmer, rough }) =>
    arch({
      lane: [70, 104, 76],
      corners: 30,
      tee: near(0.2),
      cup: near(0.74, 0, 3),
      pieces: [
        water({ ...at(0.5, -0.74, 2), length: 44, breadth: 28 }),
        drawbridge({
          ...at(0.5, -0.22, 2),
          length: 44,
          breadth: 28,
          gap: 20,
          period: oneOf(180, 240),
        }),
        ...[0.415, 0.585].map((along) =>
          island({ ...at(along, -0.71, 2), length: 6, breadth: 32, colour: wall }),
        ),
        island({ ...at(0.5, 0.06, 2), length: 56, breadth: 8, colour: wall }),
        swimmer(at(0.5, -0.74, 2)),
        bumper({ ...at(0.5, 0.9, 2), length: 45, breadth: 11, colour: brights[0] }),
        rough({ ...at(0.92, 0.7, 2), ...oval(56, 44) }),
        hero(at(0.9, 0.62, 2)),
        rough({ ...at(0.08, 0.7, 2), ...oval(56, 44) }),
        prop(at(0.1, 0.62, 2)),
      ],
    }),
};

export const DRAWBRIDGE_IDEAS = [castle, pool];

/** A pipe in a nook saves the walk round the bend. */
const burrow: Idea = {
  noun: 'Tunnel',
  sketch({ horseshoe, at, near, between, brights, wall, hero, prop, rough }) {
    const mouth = near(0.5, -0.3);
    return horseshoe({
      lane: [60, between(66, 78), 58],
      arms: [between(72, 84) / 100, 0.9],
      corners: 28,
      cup: near(0.88, 0.2, 3),
      pieces: [
        pen({ ...mouth, opens: 'back', size: 26, colour: wall }),
        pipe({ from: mouth, to: near(0.58, -0.2, 3), colour: brights[0] }),
        rough({ ...at(0.5, 0.85, 2), ...oval(80, 38) }),
        hero(at(0.5, 0.6, 2)),
        prop(near(0.36, 0.55, 3)),
        prop(near(0.74, -0.6, 3)),
      ],
    });
  },
};

/** A hill feeds two pipes, one better than the other, and a gap in the wall is there for the wary. */
const chutes: Idea = {
  noun: 'Chutes',
  hasGiant: true,
  sketch: ({ straight, at, near, oneOf, brights, wall, giant, prop, rough }) =>
    straight({
      lane: 112,
      corners: 36,
      tee: near(0.07, 0.2),
      cup: near(0.9, 0.3),
      pieces: [
        slope({ ...at(0.31, 0.28), length: 30, breadth: 80, down: 'ahead' }),
        island({ ...at(0.45, 0.28), length: 12, breadth: 82, colour: wall }),
        rough({ ...at(0.8, -0.7), ...oval(100, 44) }),
        ...oneOf([0.7, -0.1], [-0.1, 0.7]).map((across, index) =>
          pipe({ from: near(0.4, index * 0.6), to: near(0.56, across), colour: brights[index] }),
        ),
        giant(at(0.78, -0.5)),
        prop(near(0.17, -0.62)),
      ],
    }),
};

/** From the bow of a key to its teeth: along the shaft, or down a pipe behind the giant. */
const key: Idea = {
  noun: 'Key',
  hasGiant: true,
  sketch: ({ straight, at, near, brights, giant, rough }) =>
    straight({
      lane: 44,
      corners: 12,
      colour: GOLD,
      rooms: [
        { ...at(0.205), ...oval(120) },
        ...[0.73, 0.92].map((along) => ({ ...at(along, 1.3), length: 36, breadth: 60, round: 6 })),
      ],
      tee: near(0.05, -0.5),
      cup: near(0.92, 2),
      pieces: [
        rough({ ...at(0.21), ...oval(58) }),
        giant(at(0.21)),
        pipe({ from: near(0.2, -2.05), to: near(0.84, -0.3), colour: brights[0] }),
        rough({ ...at(0.73, 1.9), length: 36, breadth: 36 }),
        bumper({ ...near(0.56, 0.6), length: 13, colour: brights[1] }),
      ],
    }),
};

export const PIPE_IDEAS = [burrow, chutes, key];
