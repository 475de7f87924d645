import { ramp } from '../../../../holes/furniture/crossings.ts';
import { mound, slope } from '../../../../holes/furniture/ground.ts';
import { bumper, bumpers, island } from '../../../../holes/furniture/islands.ts';
import { maze } from '../../../../holes/furniture/maze.ts';
import { gate, pen } from '../../../../holes/furniture/walls.ts';
import { oval } from '../../../../holes/generators/site.ts';
import { BOTH_SIDES, type Idea } from '../kit.ts';

// Long holes, of par 4 or more.

const MAZES = [
  ['|       |       |', '+   +   +   +   +', '    |       |    ', '    |       |    '],
  ['|       |        ', '|   +   +---+   +', '+   |           |', '    |           |'],
  ['    |       |    ', '+   +   +   +    ', '|       |       +', '|       |       |'],
];

/** A maze, with a figure in each corner. */
const labyrinth: Idea = {
  noun: 'Maze',
  sketch({ straight, at, near, oneOf, wall, hero, prop, rough }) {
    const walls = oneOf(...MAZES);
    return straight({
      lane: 120,
      corners: 12,
      tee: near(0.06),
      cup: near(0.93),
      pieces: [
        maze({ from: 0.17, to: 0.82, walls: oneOf(walls, walls.toReversed()), colour: wall }),
        ...[0.06, 0.94].flatMap((along) =>
          BOTH_SIDES.flatMap((way) => [
            rough({ ...at(along, way * 0.8), ...oval(38) }),
            (way > 0 && along > 0.5 ? hero : prop)(at(along, way * 0.74)),
          ]),
        ),
      ],
    });
  },
};

/** To and fro between long walls, the middle one of which has a mousehole. */
const zigzag: Idea = {
  noun: 'Zigzag',
  sketch: ({ straight, at, near, between, wall, hero, prop, rough }) =>
    straight({
      lane: 116,
      corners: 34,
      tee: near(0.08, 0.5),
      cup: near(0.86, 0.6),
      pieces: [
        ...[0.25, 0.75].map((along) =>
          island({
            ...at(along, 0.32),
            length: 10,
            breadth: between(80, 86),
            round: 4,
            colour: wall,
          }),
        ),
        island({ ...at(0.5, -0.66), length: 10, breadth: 42, colour: wall }),
        island({ ...at(0.5, 0.2), length: 10, breadth: 34, round: 4, colour: wall }),
        ...[0.33, 0.67].map((along) => rough({ ...at(along, 0.75), ...oval(40, 44) })),
        prop(at(0.33, 0.7)),
        prop(at(0.67, 0.7)),
        hero(at(0.9, -0.55)),
      ],
    }),
};

/** Through the rooms of a palace, whose doors are never in line. */
const palace: Idea = {
  noun: 'Palace',
  sketch({ straight, at, near, between, brights, hero, prop, rough }) {
    const rooms = [0.1, 0.3, 0.5, 0.7, 0.9];
    const doorOf = (index: number): number => (index % 2 ? -1 : 1) * (between(32, 42) / 100);
    return straight({
      lane: 88,
      corners: 14,
      rooms: rooms.map((along, index) => ({
        ...at(along, index % 2 ? -0.95 : 0.95),
        ...oval(44, 38),
      })),
      tee: near(0.06, -0.3),
      cup: near(0.92, 0.2),
      pieces: [
        ...[0.2, 0.4, 0.6, 0.8].map((along, index) =>
          gate({ ...at(along, doorOf(index)), gap: between(28, 34), colour: brights[index] }),
        ),
        ...rooms.flatMap((along, index) => [
          rough({ ...at(along, index % 2 ? -1.1 : 1.1), ...oval(40, 28) }),
          (index === 2 ? hero : prop)(at(along, index % 2 ? -1.05 : 1.05)),
        ]),
      ],
    });
  },
};

export const MAZE_IDEAS = [labyrinth, zigzag, palace];

/** Out past a parade and home over a hill, to a cup at a giant's feet. */
const parade: Idea = {
  noun: 'Parade',
  hasGiant: true,
  sketch: ({ horseshoe, at, near, between, brights, giant, prop, rough }) =>
    horseshoe({
      lane: [54, between(66, 76), 70],
      corners: 26,
      cup: near(0.74, 0, 3),
      pieces: [
        ...[0.25, 0.42, 0.59].flatMap((along, index) => [
          rough({ ...at(along, index % 2 ? -0.8 : 0.8), ...oval(52, 36) }),
          prop(at(along, index % 2 ? -0.6 : 0.6)),
        ]),
        bumper({ ...at(0.5, 0.7, 2), length: 41, breadth: 11, colour: brights[0] }),
        mound({ ...near(0.46, 0.3, 3), length: between(36, 44) }),
        rough({ ...at(0.92, 0, 3), length: 56 }),
        giant(at(0.9, 0, 3)),
      ],
    }),
};

/** Round a snail's shell, to a cup in its middle that can only be reached from behind. */
const spiral: Idea = {
  noun: 'Spiral',
  sketch({ horseshoe, at, near, between, brights, wall, hero, prop, rough }) {
    const cup = near(0.6, 0.42, 3);
    return horseshoe({
      lane: [44, between(56, 64), 86],
      arms: [1, 0.78],
      corners: 38,
      rooms: [{ ...at(0.1, -1.2), ...oval(56, 76) }],
      tee: near(0.1),
      cup,
      pieces: [
        pen({ ...cup, opens: 'ahead', size: 36, colour: wall }),
        slope({ ...near(0.45), length: between(50, 70), down: 'ahead' }),
        bumper({ ...at(0.5, 0.7, 2), length: 41, breadth: 11, colour: brights[0] }),
        rough({ ...at(0.1, -2), ...oval(46, 36) }),
        hero(at(0.1, -2)),
        rough({ ...at(0.4, 0.6, 3), ...oval(44) }),
        prop(at(0.4, 0.6, 3)),
      ],
    });
  },
};

/** Over a ramp, between the bumpers and through a gate, to a cup that a giant keeps. */
const gala: Idea = {
  noun: 'Gala',
  hasGiant: true,
  sketch: ({ horseshoe, at, near, between, brights, wall, giant, prop, rough }) =>
    horseshoe({
      lane: [54, between(76, 88), 72],
      corners: 30,
      cup: near(0.86, -0.4, 3),
      pieces: [
        ramp({ ...at(0.3), length: 22, breadth: 32, colour: brights[0] }),
        rough({ ...at(0.42), length: 44, round: 8 }),
        prop(at(0.42)),
        bumpers({ leg: 2, from: 0.3, to: 0.7, rows: [1, 1], colour: brights }),
        gate({ ...near(0.42, 0.45, 3), gap: between(44, 50), colour: wall }),
        rough({ ...at(0.68, 0.6, 3), ...oval(96, 52) }),
        giant(at(0.68, 0.4, 3)),
      ],
    }),
};

export const FINALES = [parade, spiral, gala];
