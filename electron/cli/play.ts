import { advance } from '../../renderer/core/advance.ts';
import { explain } from '../../renderer/core/explain.ts';
import { nameProblem, tidyName } from '../../renderer/core/player.ts';
import { MAX_PLAYERS, type Seat } from '../../renderer/core/round.ts';
import { startRound } from '../../renderer/core/start-round.ts';
import { lookUp, wholeCourse } from '../../renderer/minigolf/catalogue.ts';
import { MINIGOLF } from '../../renderer/minigolf/referee.ts';
import { BadInput } from './bad-input.ts';
import type { Command } from './command.ts';
import { readCourse } from './read-input.ts';
import { readStrokes } from './read-strokes.ts';

function seatsFor(typed: readonly string[]): Seat[] {
  if (typed.length < 1 || typed.length > MAX_PLAYERS) {
    throw new BadInput(
      `give --player NAME once for each of 1 to ${MAX_PLAYERS} players, not ${typed.length}`,
    );
  }
  const names = typed.map(tidyName);
  return names.map((name, index) => {
    const problem = nameProblem(name, names.slice(0, index));
    if (problem) throw new BadInput(`--player ${JSON.stringify(name)}: ${explain(problem)}`);
    return { name };
  });
}

export const play: Command = {
  operands: ['COURSE', 'STROKES'],
  options: { player: '--player NAME…' },
  does: 'plays a file of ANGLE POWER lines, and prints the round file',
  async run({ operands: [name = '', path = ''], options }) {
    const players = seatsFor(options.player ?? []);
    const listing = lookUp(await readCourse(name));
    const lines = await readStrokes(path);
    let round = startRound({
      game: 'minigolf',
      rules: MINIGOLF.rules,
      startedAt: new Date().toISOString(),
      course: wholeCourse(listing),
      players,
    });
    for (const { where, stroke } of lines) {
      if (!round.turn) throw new BadInput(`${where}too many strokes: the round is already over`);
      round = advance(round, { type: 'stroke', ...stroke }, MINIGOLF);
    }
    console.log(JSON.stringify(round));
    return 0;
  },
};
