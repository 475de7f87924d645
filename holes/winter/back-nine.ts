import { ramp } from '../furniture/crossings.ts';
import { bowl, ice, mound, water } from '../furniture/ground.ts';
import { bumper, cushion, island } from '../furniture/islands.ts';
import { drawbridge } from '../furniture/machines.ts';
import { mosaic } from '../furniture/mosaic.ts';
import { ornament } from '../furniture/ornament.ts';
import { pyramid } from '../furniture/walls.ts';
import { NORTH, SOUTH, WEST } from '../generators/lane.ts';
import { dogleg, horseshoe, straight } from '../generators/shapes.ts';
import type { Hole } from '../hole.ts';
import {
  BRICK,
  CORAL,
  EBONY,
  GOLD,
  HEDGE,
  ICE,
  IVORY,
  LIME,
  PINK,
  PLUM,
  SKY,
  SLATE,
  STONE,
  TIMBER,
} from '../paints.ts';
import { HEART, SNOW_CRYSTAL, WHALE } from './mosaics.ts';

export const BACK_NINE: readonly Hole[] = [
  // Three of its arms have a cup, and the mound in the middle chooses between them.
  straight({
    name: 'Snowflake',
    par: 2,
    colour: SKY,
    within: [44, 86, 275, 115],
    heading: WEST,
    lane: 30,
    corners: 15,
    rooms: [
      { along: 0.498, length: 76, breadth: 70, round: 35 },
      // Barbs, and the four slanting arms.
      ...[0.83, 0.165].map((along) => ({ along, length: 18, breadth: 66, round: 9 })),
      ...[1, 2, 3, 4].flatMap((step) =>
        [-1, 1].flatMap((ahead) =>
          [-1, 1].map((side) => ({
            along: 0.5 + ahead * (0.055 + 0.04 * step),
            across: side * (1.1 + 0.8 * step),
            length: 30,
            breadth: 28,
            round: 14,
          })),
        ),
      ),
    ],
    tee: { along: 0.043 },
    cup: { along: 0.94, across: 0.1 },
    cups: [
      { along: 0.714, across: 4.3 },
      { along: 0.714, across: -4.3 },
    ],
    pieces: [
      ice({ along: 0.56, length: 204, breadth: 159 }),
      mound({ along: 0.498, length: 55, breadth: 51 }),
      ...[0.83, 0.165].flatMap((along) =>
        [-1.7, 1.7].map((across) => cushion({ along, across, length: 18, breadth: 16, round: 7 })),
      ),
      cushion({ along: 0.766, length: 11, round: 5 }),
    ],
  }),

  // Round by the handle, or through the slot in the mug's stripe.
  horseshoe({
    name: 'Hot Cocoa',
    par: 3,
    colour: CORAL,
    within: [120, 68, 285, 159],
    lane: 30,
    corners: 15,
    rooms: [{ leg: 3, along: 0.96, across: -1.6, length: 150, breadth: 121, round: 16 }],
    tee: { leg: 1, along: -0.285, across: 0.2 },
    cup: { leg: 3, along: 0.964, across: 0.9 },
    pieces: [
      ice({ leg: 2, along: 0.49, across: -1.86, length: 92, breadth: 84 }),
      bowl({
        leg: 3,
        along: 0.964,
        across: 0.9,
        length: 131,
        breadth: 47,
        colour: TIMBER,
        grade: 1,
      }),
      // Marshmallows, the stripe, a heart and the saucer.
      ...[
        { along: 1.17, across: 1.2 },
        { along: 0.78, across: 1.45 },
        { along: 1.05, across: -0.1 },
      ].map((each) => cushion({ ...each, leg: 3, length: 15, breadth: 13, round: 3 })),
      island({ leg: 3, along: 1.085, across: -1.86, length: 108, breadth: 12, colour: CORAL }),
      island({ leg: 3, along: 0.59, across: -1.86, length: 28, breadth: 12, colour: CORAL }),
      mosaic({ leg: 1, along: 0.024, across: -0.3, picture: HEART, tile: [5, 4] }),
      island({ leg: 1, along: 0.036, across: 1.5, length: 202, breadth: 6, round: 2, colour: SKY }),
      island({ leg: 1, along: 0.036, across: 1.9, length: 174, breadth: 6, round: 2, colour: SKY }),
    ],
  }),

  // One wagon at a time, or through both couplings and past the mounds in one stroke.
  straight({
    name: 'Snow Train',
    par: 3,
    colour: BRICK,
    within: [24, 104, 305, 125],
    heading: WEST,
    lane: 22,
    rooms: [
      // Two wagons, the cab, the boiler and the funnel.
      ...[0.107, 0.39].map((along) => ({ along, across: 0.5, length: 62, breadth: 60, round: 6 })),
      { along: 0.655, across: 1.7, length: 50, breadth: 86, round: 6 },
      { along: 0.84, across: 0.2, length: 83, breadth: 54, round: 18 },
      { along: 0.893, across: 3.4, length: 20, breadth: 35, round: 3 },
    ],
    tee: { along: 0.075, across: 2.2 },
    cup: { along: 0.9, across: 1 },
    pieces: [
      ...[0.534, 0.25].map((along) => ice({ along, length: 18 })),
      ice({ along: 0.655, across: 4, length: 34, breadth: 23, round: 4, colour: GOLD }),
      mound({ along: 0.395, across: 1, length: 41 }),
      mound({ along: 0.687, across: -0.1, length: 41 }),
      ornament('present', { along: 0.153, across: 2.4 }),
      // The plough, wheels, roof and steam.
      cushion({ along: 0.996, across: -2, length: 26, breadth: 36, round: 10 }),
      ...[0.886, 0.786, 0.65, 0.452, 0.33, 0.167, 0.046].flatMap((along) => [
        island({ along, across: -3.1, length: 23, round: 11, colour: SLATE }),
        island({ along, across: -3.1, length: 7, round: 3, colour: GOLD }),
      ]),
      island({ along: 0.655, across: 6.2, length: 66, breadth: 9, round: 3, colour: HEDGE }),
      island({ along: 0.893, across: 5.2, length: 32, breadth: 9, round: 3, colour: HEDGE }),
      cushion({ along: 0.88, across: 6.8, length: 21, breadth: 13, round: 6 }),
      cushion({ along: 0.8, across: 8, length: 29, breadth: 15, round: 7 }),
      cushion({ along: 0.673, across: 8.5, length: 35, breadth: 15, round: 7 }),
    ],
  }),

  // Keep to the shore behind the drifts, or slide from floe to floe.
  dogleg({
    name: 'Penguin Floes',
    par: 3,
    colour: SKY,
    within: [18, 52, 301, 173],
    heading: WEST,
    turn: 'right',
    lane: [34, 44],
    corners: 17,
    rooms: [{ leg: 1, along: 0.498, across: 2.67, length: 284, breadth: 122, round: 34 }],
    tee: { leg: 1, along: 0.074, across: -0.06 },
    cup: { leg: 2, along: 0.835, across: 0.05 },
    pieces: [
      water({ leg: 1, along: 0.413, across: 3.8, length: 236, breadth: 84, round: 16 }),
      // Four floes lead to the cup, and two are for the penguins.
      ice({ leg: 1, along: 0.244, across: 1.94, length: 69, breadth: 38, round: 16 }),
      ice({ leg: 1, along: 0.615, across: 4.24, length: 67, breadth: 39, round: 16 }),
      ...[
        { along: 0.43, across: 3.1, length: 71, breadth: 41, round: 16 },
        { along: 0.774, across: 4.97, length: 53, breadth: 47, round: 14 },
        { along: 0.117, across: 4.3, length: 57, breadth: 29, round: 13 },
        { along: 0.385, across: 5.2, length: 41, breadth: 19, round: 9 },
      ].map((each) => ice({ ...each, leg: 1, colour: IVORY })),
      ornament('penguin', { leg: 1, along: 0.117, across: 5.4, scale: 2 }),
      ornament('penguin', { leg: 1, along: 0.385, across: 5.9, colour: LIME }),
      mosaic({ leg: 1, along: 0.69, across: 2.36, picture: WHALE, tile: [3, 3] }),
      // The shore.
      cushion({ leg: 1, along: 0.597, across: 1.15, length: 144, breadth: 12, round: 5 }),
      cushion({ leg: 1, along: 0.07, across: 1.4, length: 42, breadth: 12, round: 5 }),
      cushion({ leg: 2, along: 0.43, across: 1.1, length: 46, breadth: 12, round: 5 }),
      ice({ leg: 1, along: 0.534, across: -0.1, length: 161, breadth: 30 }),
      mound({ leg: 1, along: 0.908, across: 0.2, length: 41, breadth: 35 }),
    ],
  }),

  // The cup is on top of the bobble. Run straight over the top, or stop at its foot first.
  dogleg({
    name: 'Bobble Hat',
    par: 3,
    colour: BRICK,
    within: [112, 44, 205, 165],
    heading: NORTH,
    turn: 'right',
    lane: [36, 28],
    corners: 14,
    rooms: [
      // The cone, its floppy tip and the bobble.
      ...[
        { along: 0.26, across: -1.94, length: 72, breadth: 132, round: 36 },
        { along: 0.47, across: -1.5, length: 76, breadth: 108, round: 38 },
        { along: 0.67, across: -0.6, length: 68, breadth: 88, round: 34 },
        { along: 0.835, across: 0.8, length: 54, breadth: 76, round: 27 },
        { along: 0.92, across: 2.6, length: 44, breadth: 64, round: 22 },
        { along: 0.9, across: 4.46, length: 40, breadth: 52, round: 20 },
        { along: 0.8, across: 5.94, length: 38, breadth: 42, round: 19 },
        { along: 0.64, across: 6.86, length: 40, breadth: 36, round: 18 },
      ].map((each) => ({ ...each, leg: 1 })),
      { leg: 1, along: 0.27, across: 7.3, length: 76, breadth: 84, round: 38 },
    ],
    tee: { leg: 1, along: 0.23, across: -3.4 },
    cup: { leg: 1, along: 0.27, across: 7.37 },
    pieces: [
      ice({ leg: 2, along: 0.13, across: 1.2, length: 190, breadth: 88, colour: CORAL }),
      ice({ leg: 2, along: 1.45, across: 0.44, length: 56, breadth: 68, colour: CORAL }),
      ice({ leg: 2, along: -0.16, across: 2.44, length: 136, breadth: 14, colour: IVORY }),
      ice({ leg: 2, along: 0.67, across: -0.15, length: 14, breadth: 51, colour: IVORY }),
      mound({ leg: 1, along: 0.27, across: 7.37, length: 51, breadth: 55, grade: 1 }),
      cushion({ leg: 1, along: -0.01, across: -1.9, length: 24, breadth: 154, round: 10 }),
      mosaic({ leg: 1, along: 0.25, across: -1.1, picture: SNOW_CRYSTAL, tile: [3, 3] }),
    ],
  }),

  // From antler to antler: over the forelock, or under it and off the nose.
  horseshoe({
    name: 'Reindeer',
    par: 4,
    colour: TIMBER,
    within: [80, 28, 239, 95],
    heading: SOUTH,
    lane: [34, 32, 34],
    corners: 16,
    rooms: [
      // Tines, head, muzzle and ears.
      ...[-0.08, 1.08].map((along) => ({
        leg: 2,
        along,
        across: -1.35,
        length: 47,
        breadth: 18,
        round: 9,
      })),
      ...[-0.176, 1.17].map((along) => ({
        leg: 2,
        along,
        across: -2,
        length: 18,
        breadth: 38,
        round: 9,
      })),
      { leg: 2, along: 0.497, across: 2.2, length: 92, breadth: 91, round: 38 },
      { leg: 2, along: 0.497, across: 4.7, length: 64, breadth: 46, round: 22 },
      ...[0.126, 0.874].map((along) => ({
        leg: 2,
        along,
        across: 2.6,
        length: 49,
        breadth: 20,
        round: 10,
      })),
    ],
    tee: { leg: 1, along: 0.24, across: 0.06 },
    cup: { leg: 3, along: 0.76 },
    pieces: [
      ice({ leg: 2, along: 0.497, across: -0.45, length: 232, breadth: 46 }),
      ice({ leg: 2, along: 0.497, across: 3.6, length: 92, breadth: 80, colour: TIMBER }),
      ...[0.09, 0.906].map((along) =>
        ice({ leg: 2, along, across: 2.6, length: 38, breadth: 20, colour: PINK }),
      ),
      // The forelock, eyes and nose.
      cushion({ leg: 2, along: 0.497, across: 0.97, length: 28, breadth: 18, round: 8 }),
      ...[0.365, 0.635].map((along) =>
        island({ leg: 2, along, across: 2.4, length: 17, breadth: 19, round: 8, colour: IVORY }),
      ),
      ...[0.38, 0.62].map((along) =>
        island({ leg: 2, along, across: 2.5, length: 7, breadth: 9, round: 3, colour: EBONY }),
      ),
      bumper({ leg: 2, along: 0.5, across: 4.84, length: 29, colour: CORAL }),
    ],
  }),

  // Two walls of snow: go round their ends, or through the chinks.
  dogleg({
    name: 'Igloo',
    par: 4,
    colour: IVORY,
    within: [104, 36, 303, 171],
    heading: WEST,
    turn: 'right',
    lane: [42, 50],
    corners: 14,
    rooms: [
      { leg: 2, along: 0.496, length: 136, breadth: 218, round: 68 },
      { leg: 2, along: 0.23, length: 64, breadth: 218 },
    ],
    tee: { leg: 1, along: 0.075, across: -0.05 },
    cup: { leg: 2, along: 0.88 },
    pieces: [
      // Courses of ice bricks.
      ...[
        { across: -0.5, first: 0.427, count: 6 },
        { across: 0.6, first: 0.518, count: 5 },
        { across: 2.1, first: 0.427, count: 6 },
        { across: 3.17, first: 0.518, count: 5 },
        { across: 4.8, first: 0.608, count: 4, breadth: 23 },
      ].flatMap(({ across, first, count, breadth = 20 }) =>
        Array.from({ length: count }, (_, brick) =>
          ice({ leg: 1, along: first + 0.181 * brick, across, length: 34, breadth, round: 2 }),
        ),
      ),
      // The walls.
      cushion({ leg: 1, along: 0.91, across: 1.3, length: 120, breadth: 10, round: 4 }),
      cushion({ leg: 1, along: 0.43, across: 1.3, length: 42, breadth: 10, round: 4 }),
      cushion({ leg: 2, along: 0.74, across: -1.8, length: 10, breadth: 110, round: 4 }),
      cushion({ leg: 2, along: 0.74, across: 1.8, length: 10, breadth: 37, round: 4 }),
      ornament('penguin', { leg: 1, along: 0.206, across: 2.1 }),
    ],
  }),

  // Along the runner and up the front, or straight up the thin strut.
  horseshoe({
    name: 'Sleigh Ride',
    par: 4,
    colour: BRICK,
    within: [76, 76, 303, 174],
    heading: WEST,
    turn: 'right',
    lane: [24, 28, 54],
    corners: 12,
    rooms: [
      // The curled front, the high back and the strut.
      { leg: 2, along: 1.04, across: -0.3, length: 42, breadth: 44, round: 21 },
      { leg: 3, along: 0.877, across: -0.7, length: 60, breadth: 92, round: 24 },
      { leg: 3, along: 0.555, across: 1.43, length: 18, breadth: 33 },
    ],
    tee: { leg: 1, along: 0.057 },
    cup: { leg: 3, along: 0.88, across: -1.74 },
    pieces: [
      ice({ leg: 1, along: 0.498, across: 0.96, length: 228, breadth: 45 }),
      ice({ leg: 3, along: 0.564, across: 0.64, length: 202, breadth: 20, colour: CORAL }),
      mound({ leg: 3, along: 0.66, across: -0.38, length: 47, breadth: 41 }),
      cushion({ leg: 2, along: 1.1, across: -0.3, length: 26, breadth: 30, round: 13 }),
      cushion({ leg: 3, along: 0.982, across: -0.83, length: 12, breadth: 61, round: 5 }),
      ...[
        { along: 0.256, across: -0.75, colour: LIME },
        { along: 0.352, across: -0.9, colour: PINK },
        { along: 0.45, across: -0.75, colour: SKY },
      ].map((each) => ornament('present', { ...each, leg: 3 })),
      ornament('reindeer', { leg: 2, along: 0.35, across: -3.9, mirrored: true, scale: 2 }),
    ],
  }),

  // Over the bridge, up the far tower and along the gallery, or jump the wall into the keep.
  horseshoe({
    name: 'Ice Palace',
    par: 4,
    colour: ICE,
    within: [20, 84, 299, 174],
    lane: [42, 46, 34],
    arms: [1, 0.82],
    rooms: [
      // The towers, the keep and the wall between the floors.
      ...[0.08, 0.918].map((along) => ({ leg: 1, along, across: -1.6, length: 46, breadth: 109 })),
      { leg: 3, along: 0.607, across: 0.67, length: 60, breadth: 61 },
      { leg: 3, along: 0.607, across: -1.33, length: 188, breadth: 26 },
    ],
    tee: { leg: 3, along: 1.122, across: 1.15 },
    cup: { leg: 3, along: 0.607, across: 1.5 },
    pieces: [
      ice({ leg: 1, along: 0.498, length: 280 }),
      ice({ leg: 1, along: 0.72, across: -2.6, length: 64, breadth: 34 }),
      // A lit window in each tower.
      ...[1.12, 0.096].map((along) =>
        ice({ leg: 3, along, across: -0.55, length: 22, breadth: 29, round: 10, colour: GOLD }),
      ),
      drawbridge({ leg: 1, along: 0.713, length: 28, gap: 28, period: 240 }),
      mound({ leg: 3, along: 0.607, across: 0.06, length: 37, breadth: 29 }),
      ramp({ leg: 1, along: 0.498, across: -0.5, length: 28, breadth: 18, out: 'left' }),
      island({ leg: 3, along: 0.607, across: -1.45, length: 188, breadth: 15, colour: STONE }),
      island({ leg: 3, along: 0.99, length: 12, breadth: 34, colour: STONE }),
      cushion({ leg: 3, along: 0.93, length: 16, breadth: 34, round: 6 }),
      cushion({ leg: 1, along: 0.975, length: 14, breadth: 42, round: 6 }),
      ornament('crown', { leg: 3, along: 0.79, across: 0.06 }),
      // Battlements and spires.
      ...[0.94, 0.825, 0.39, 0.275].map((along) =>
        island({ leg: 3, along, across: 1.5, length: 12, breadth: 13, colour: ICE }),
      ),
      ...[
        { along: 1.122, across: 2.4, base: 60, steps: 10 },
        { along: 0.096, across: 2.4, base: 60, steps: 10 },
        { along: 0.607, across: 2.8, base: 74, steps: 9 },
      ].map((spire) =>
        pyramid({ ...spire, leg: 3, points: 'right', rise: 4, colour: [PLUM, PINK] }),
      ),
    ],
  }),
];
