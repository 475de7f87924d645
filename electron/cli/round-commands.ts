import { extname, resolve } from 'node:path';
import { advance } from '../../renderer/core/advance.ts';
import { EXPORT_FORMATS } from '../../renderer/core/bridge.ts';
import { nameProblem, tidyName } from '../../renderer/core/player.ts';
import { MAX_PLAYERS, ROUND_FILE, type Seat } from '../../renderer/core/round.ts';
import { startRound } from '../../renderer/core/start-round.ts';
import { firstUnplayable, lookUp, wholeCourse } from '../../renderer/minigolf/catalogue.ts';
import { explainFlaw } from '../../renderer/minigolf/explain-flaw.ts';
import { MINIGOLF } from '../../renderer/minigolf/referee.ts';
import { renderCard } from '../export/render-card.ts';
import { BadInput, badInput, type Command, orRefuse } from './command.ts';
import { readCourse, readFileOf, readStrokes, writeOutput } from './files.ts';

function seatsFor(typed: readonly string[]): Seat[] {
  if (typed.length < 1 || typed.length > MAX_PLAYERS) {
    throw new BadInput(
      `give --player NAME once for each of 1 to ${MAX_PLAYERS} players, not ${typed.length}`,
    );
  }
  const names = typed.map(tidyName);
  return names.map((name, index) => {
    const problem = nameProblem(name, names.slice(0, index));
    if (problem) throw badInput(problem, `--player ${JSON.stringify(name)}`);
    return { name };
  });
}

export const play: Command = {
  operands: ['COURSE', 'STROKES'],
  options: { player: '--player NAME…' },
  does: 'plays a file of ANGLE POWER lines, and prints the round file',
  async run({ operands: [name = '', path = ''], options }) {
    const players = seatsFor(options.player ?? []);
    const course = await readCourse(name);
    const listing = lookUp(course);
    const lines = await readStrokes(path);
    const unplayable = firstUnplayable(course, Array(listing.holeCount).keys());
    if (unplayable) {
      const { index, flaw } = unplayable;
      throw new BadInput(
        `${name}: hole ${index + 1} (${listing.nameAt(index)}) cannot be played: ${explainFlaw(flaw)}, at ${flaw.at}`,
      );
    }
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

export const exportCard: Command = {
  operands: ['ROUND', 'OUT'],
  does: "writes a round's scorecard as .csv, .txt, .json or .png",
  async run({ operands: [path = '', out = ''] }) {
    const format = EXPORT_FORMATS.find((known) => extname(out).toLowerCase() === `.${known}`);
    if (!format) throw new BadInput(`${out}: the extension should be .csv, .txt, .json or .png`);
    if (format === 'pdf')
      throw new BadInput(
        `${out}: a PDF needs a window; open the round in the game and export it there`,
      );
    if (resolve(path) === resolve(out))
      throw new BadInput(`${out}: the card would overwrite its own round file`);
    const card = orRefuse(renderCard(await readFileOf(ROUND_FILE, path), format));
    await writeOutput(out, card);
    return 0;
  },
};
