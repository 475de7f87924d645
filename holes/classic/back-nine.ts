import { baffles } from '../furniture/baffles.ts';
import { island } from '../furniture/island.ts';
import { maze } from '../furniture/maze.ts';
import { mosaic } from '../furniture/mosaic.ts';
import { pen } from '../furniture/pen.ts';
import { pyramid } from '../furniture/pyramid.ts';
import { dogleg } from '../generators/dogleg.ts';
import { NORTH, WEST } from '../generators/heading.ts';
import { horseshoe } from '../generators/horseshoe.ts';
import { straight } from '../generators/straight.ts';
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
  SLATE,
  STONE,
  TEAL,
  TIMBER,
} from '../paints.ts';

export const BACK_NINE: readonly Hole[] = [
  straight({
    name: 'Dog Bone',
    par: 2,
    colour: IVORY,
    within: [40, 30, 279, 167],
    lane: 54,
    rooms: [0.06, 0.94].flatMap((along) =>
      [-1, 1].map((across) => ({ along, across, length: 76, breadth: 66, round: 33 })),
    ),
    tee: { along: 0.02, across: 1.2 },
    cup: { along: 0.97, across: 1.3 },
    pieces: [
      island({ along: 0.5, across: 0.62, length: 30, breadth: 20, round: 10, colour: CORAL }),
    ],
  }),

  dogleg({
    name: 'Butterfly',
    par: 3,
    colour: PLUM,
    within: [16, 28, 303, 169],
    heading: NORTH,
    turn: 'right',
    lane: [64, 104],
    corners: 24,
    pieces: [
      mosaic({
        leg: 2,
        along: 0.6,
        picture: [
          '.dd..f.f..dd.',
          'dddd..6..dddd',
          'deedd.6.ddeed',
          'deeddd6dddeed',
          '.ddddd6ddddd.',
          '...ccc6ccc...',
          '..cccc6cccc..',
          '..cbcc6ccbc..',
          '..ccc...ccc..',
        ],
      }),
    ],
  }),

  straight({
    name: 'Hourglass',
    par: 3,
    colour: TIMBER,
    within: [16, 58, 303, 169],
    heading: WEST,
    lane: 112,
    corners: 12,
    tee: { along: 0.07, across: -0.6 },
    cup: { along: 0.92, across: -0.6 },
    pieces: [
      pyramid({
        along: 0.5,
        across: -1,
        points: 'right',
        base: 140,
        steps: 7,
        colour: [TEAL, ICE],
      }),
      pyramid({ along: 0.5, across: 1, points: 'left', base: 140, steps: 7, colour: [TEAL, ICE] }),
    ],
  }),

  dogleg({
    name: 'Funny Face',
    par: 3,
    colour: GOLD,
    within: [16, 60, 270, 169],
    lane: [50, 70],
    corners: 20,
    rooms: [{ leg: 2, along: 0.68, length: 132, breadth: 146, round: 66 }],
    cup: { leg: 2, along: 0.7 },
    pieces: [
      ...[-0.8, 0.8].flatMap((across) => [
        island({ leg: 2, along: 0.9, across, length: 24, round: 12, colour: IVORY }),
        island({ leg: 2, along: 0.88, across, length: 10, round: 5, colour: EBONY }),
      ]),
      mosaic({
        leg: 2,
        along: 0.48,
        picture: ['cc.........cc', '.ccc.....ccc.', '..ccccccccc..', '....ccccc....'],
      }),
    ],
  }),

  dogleg({
    name: 'Grand Piano',
    par: 3,
    colour: SLATE,
    heading: WEST,
    turn: 'right',
    lane: [72, 100],
    corners: 6,
    pieces: [
      baffles({
        leg: 1,
        from: 0.2,
        to: 0.6,
        count: 7,
        reach: 0.3,
        sides: ['left'],
        thickness: 17,
        colour: IVORY,
      }),
      baffles({
        leg: 1,
        from: 0.23,
        to: 0.57,
        count: 6,
        reach: 0.2,
        sides: ['left'],
        colour: EBONY,
      }),
    ],
  }),

  horseshoe({
    name: 'Castle Keep',
    par: 3,
    colour: STONE,
    within: [24, 34, 295, 163],
    heading: NORTH,
    turn: 'right',
    lane: [60, 56, 112],
    cup: { leg: 3, along: 0.64 },
    pieces: [pen({ leg: 3, along: 0.64, opens: 'ahead', size: 36, thickness: 9, colour: BRICK })],
  }),

  horseshoe({
    name: 'Snail Shell',
    par: 4,
    colour: LIME,
    within: [16, 28, 303, 169],
    lane: [44, 56, 86],
    arms: [1, 0.74],
    corners: 28,
    cup: { leg: 3, along: 0.58 },
    pieces: [pen({ leg: 3, along: 0.58, opens: 'ahead', size: 30, thickness: 8, colour: CORAL })],
  }),

  straight({
    name: 'Hedge Maze',
    par: 4,
    colour: BRICK,
    within: [14, 54, 305, 171],
    lane: 118,
    pieces: [
      maze({
        from: 0.16,
        to: 0.84,
        colour: HEDGE,
        walls: [
          '|       |    ',
          '|       |    ',
          '+   +   +   +',
          '    |       |',
          '+   +---+---+',
          '|       |    ',
          '|            ',
        ],
      }),
    ],
  }),

  horseshoe({
    name: "Rainbow's End",
    par: 4,
    colour: TEAL,
    within: [16, 28, 303, 169],
    heading: NORTH,
    turn: 'right',
    lane: [70, 70, 84],
    corners: 35,
    pieces: [
      baffles({
        leg: 2,
        from: 0.27,
        to: 0.67,
        count: 5,
        reach: 0.42,
        colour: [CORAL, GOLD, LIME, ICE, PINK],
      }),
    ],
  }),
];
