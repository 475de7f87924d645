import { baffles } from '../furniture/baffles.ts';
import { gate } from '../furniture/gate.ts';
import { island } from '../furniture/island.ts';
import { mosaic } from '../furniture/mosaic.ts';
import { pegs } from '../furniture/pegs.ts';
import { pyramid } from '../furniture/pyramid.ts';
import { dogleg } from '../generators/dogleg.ts';
import { SOUTH, WEST } from '../generators/heading.ts';
import { horseshoe } from '../generators/horseshoe.ts';
import { straight } from '../generators/straight.ts';
import type { Hole } from '../hole.ts';
import {
  BRICK,
  CORAL,
  GOLD,
  HEDGE,
  ICE,
  IVORY,
  LIME,
  PINK,
  SKY,
  STONE,
  TIMBER,
} from '../paints.ts';

export const FRONT_NINE: readonly Hole[] = [
  straight({ name: 'First Putt', par: 2, colour: TIMBER, within: [16, 68, 303, 131], lane: 64 }),

  straight({
    name: 'Garden Gate',
    par: 2,
    colour: IVORY,
    within: [16, 40, 303, 127],
    lane: 88,
    corners: 8,
    tee: { along: 0.07, across: 0.5 },
    cup: { along: 0.88, across: -0.4 },
    pieces: [
      gate({ along: 0.5, gap: 44, thickness: 12, colour: HEDGE }),
      gate({ along: 0.5, gap: 0, thickness: 0, colour: BRICK }),
    ].slice(0, 1),
  }),

  dogleg({ name: 'Round the Bend', par: 2, colour: CORAL, lane: [62, 88], corners: 18 }),

  straight({
    name: 'Desert Island',
    par: 2,
    colour: ICE,
    within: [14, 30, 305, 167],
    lane: 60,
    corners: 30,
    rooms: [{ along: 0.5, length: 168, breadth: 128, round: 44 }],
    pieces: [
      island({ along: 0.5, length: 66, breadth: 50, round: 25, colour: GOLD }),
      mosaic({
        along: 0.5,
        tile: [3, 3],
        picture: [
          '..222.222..',
          '.2..222..2.',
          '..2222222..',
          '.22..6..22.',
          '.2...6...2.',
          '.....6.....',
          '....66.....',
          '....66.....',
          '...6666....',
        ],
      }),
    ],
  }),

  horseshoe({
    name: 'Lucky Horseshoe',
    par: 3,
    colour: STONE,
    within: [62, 28, 257, 168],
    heading: SOUTH,
    lane: [64, 60, 64],
    corners: 30,
  }),

  straight({
    name: 'Great Pyramid',
    par: 2,
    colour: GOLD,
    within: [16, 68, 303, 169],
    lane: 102,
    tee: { along: 0.07, across: 0.6 },
    cup: { along: 0.92, across: 0.6 },
    pieces: [
      pyramid({
        along: 0.5,
        across: 1,
        points: 'left',
        base: 144,
        steps: 9,
        rise: 7,
        colour: [TIMBER, GOLD],
      }),
    ],
  }),

  dogleg({
    name: 'Postbox',
    par: 3,
    colour: BRICK,
    heading: WEST,
    turn: 'left',
    lane: [58, 104],
    pieces: [gate({ leg: 2, along: 0.56, gap: 34, thickness: 10, colour: CORAL })],
  }),

  straight({
    name: 'Gumdrops',
    par: 3,
    colour: PINK,
    within: [14, 28, 305, 131],
    heading: WEST,
    lane: 104,
    corners: 40,
    pieces: [
      pegs({
        from: 0.3,
        to: 0.74,
        rows: [1, 2, 3, 2],
        size: 16,
        colour: [CORAL, LIME, GOLD, ICE, PINK],
      }),
    ],
  }),

  horseshoe({
    name: 'Ski Slalom',
    par: 4,
    colour: SKY,
    turn: 'right',
    lane: [58, 64, 58],
    arms: [1, 0.72],
    corners: 14,
    pieces: [
      baffles({
        leg: 1,
        from: 0.24,
        to: 0.66,
        count: 3,
        reach: 0.42,
        sides: ['right', 'left'],
        colour: [CORAL, ICE],
      }),
      baffles({ leg: 3, from: 0.6, to: 0.6, count: 1, reach: 0.42, colour: ICE }),
    ],
  }),
];
