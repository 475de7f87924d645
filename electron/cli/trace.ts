import { type Point, SCREEN } from '../../holes/shape.ts';
import { counted } from '../../renderer/core/wording.ts';
import { lookUp } from '../../renderer/minigolf/catalogue.ts';
import { canRollOver, placeOf, SOLID } from '../../renderer/minigolf/cells.ts';
import { courseCupRule, terrainOf } from '../../renderer/minigolf/terrain.ts';
import { trace as traceStroke } from '../../renderer/minigolf/trace.ts';
import { BadInput, wholeNumber } from './bad-input.ts';
import type { Command } from './command.ts';
import { holeIndex, readCourse } from './read-input.ts';
import { parseStroke } from './read-strokes.ts';

function parsePoint(text: string): Point {
  const [x = '', y, extra] = text.split(',').map((part) => part.trim());
  if (y === undefined || extra !== undefined)
    throw new BadInput(`--from should be X,Y, not ${JSON.stringify(text)}`);
  return [wholeNumber('--from X', x, 0, SCREEN[2]), wholeNumber('--from Y', y, 0, SCREEN[3])];
}

export const trace: Command = {
  operands: ['COURSE', 'HOLE', 'ANGLE', 'POWER'],
  options: { from: '[--from X,Y]', tick: '[--tick N]' },
  does: 'plays one stroke',
  async run({ operands: [name = '', number = '', angle = '', power = ''], options, json }) {
    const listing = lookUp(await readCourse(name));
    const index = holeIndex(listing, number);
    const stroke = parseStroke(angle, power, options.tick?.at(-1));
    const terrain = terrainOf(listing.holeAt(index), courseCupRule(listing));
    const start = options.from?.at(-1);
    const from = start === undefined ? terrain.hole.tee : parsePoint(start);
    if (!canRollOver(terrain.cells[placeOf(from)] ?? SOLID)) {
      throw new BadInput(
        `${start ? '--from' : 'the tee at'} ${from} is off the field, in a block or in water: the ball cannot lie there`,
      );
    }
    const { steps, bounces, outcome, end, ticks } = traceStroke(terrain, from, stroke);
    console.log(
      json
        ? JSON.stringify({ path: steps.map(({ x, y }) => [x, y]), bounces, outcome, end, ticks })
        : `${outcome} at ${end} after ${counted(steps.length, 'move')}, ${counted(bounces, 'bounce')} and ${counted(ticks, 'tick')}`,
    );
    return 0;
  },
};
