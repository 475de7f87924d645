import { extname, resolve } from 'node:path';
import { EXPORT_FORMATS } from '../../renderer/core/bridge.ts';
import { ROUND_FILE } from '../../renderer/core/round.ts';
import { renderCard } from '../export/render-card.ts';
import { writeOutput } from '../export/write-output.ts';
import { BadInput, orRefuse } from './bad-input.ts';
import type { Command } from './command.ts';
import { readFileOf } from './read-input.ts';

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
    orRefuse(await writeOutput(out, card));
    return 0;
  },
};
