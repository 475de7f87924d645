import { island } from '../furniture/islands.ts';
import { baffles, gate, pen, pyramid } from '../furniture/walls.ts';
import { WEST } from '../generators/lane.ts';
import type { Hole } from '../hole.ts';
import { BRICK, CORAL, HEDGE, ICE, LIME, PINK, PLUM, TEAL, TIMBER } from '../paints.ts';
import { fromDogleg, fromHorseshoe, fromStraight } from './generic-holes.ts';

const SQUARE = { length: 24, breadth: 20 };

export const FRONT_NINE: readonly Hole[] = [
  fromStraight({ name: 'The Straight', par: 2 }),
  fromDogleg({ name: 'The Dogleg', par: 2 }),
  fromHorseshoe({ name: 'The Horseshoe', par: 3 }),

  fromStraight({
    name: 'Lucky Five',
    par: 2,
    pieces: [
      island({ ...SQUARE, along: 0.3, across: -0.45, colour: LIME }),
      island({ ...SQUARE, along: 0.3, across: 0.45, colour: PINK }),
      island({ ...SQUARE, along: 0.7, across: -0.45, colour: ICE }),
      island({ ...SQUARE, along: 0.7, across: 0.45, colour: TIMBER }),
    ],
  }),

  fromDogleg({
    name: 'Front Door',
    par: 3,
    heading: WEST,
    turn: 'right',
    pieces: [gate({ leg: 2, along: 0.58, gap: 48, thickness: 12, colour: [HEDGE, BRICK] })],
  }),

  fromHorseshoe({
    name: 'Roundabout',
    par: 3,
    turn: 'right',
    pieces: [island({ leg: 2, along: 0.5, length: 34, breadth: 40, round: 8, colour: LIME })],
  }),

  fromStraight({
    name: 'Slalom',
    par: 3,
    pieces: [
      baffles({ from: 0.27, to: 0.73, count: 2, reach: 0.55, thickness: 14, colour: [PINK, ICE] }),
    ],
  }),

  fromDogleg({
    name: 'Staircase',
    par: 3,
    turn: 'right',
    pieces: [
      pyramid({
        leg: 1,
        along: 0.4,
        across: -1,
        points: 'right',
        base: 100,
        steps: 4,
        rise: 10,
        colour: [PLUM, PINK, CORAL, TEAL],
      }),
    ],
  }),

  fromHorseshoe({
    name: 'The Garage',
    par: 4,
    heading: WEST,
    cup: { leg: 3, along: 0.8 },
    pieces: [pen({ leg: 3, along: 0.8, opens: 'back', size: 30, colour: TIMBER })],
  }),
];
