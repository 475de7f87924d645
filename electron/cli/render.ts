import { lookUp, ratedHole } from '../../renderer/minigolf/catalogue.ts';
import { teePicture } from '../../renderer/minigolf/pictures/tee-picture.ts';
import { encodePng } from '../export/encode-png.ts';
import { writeOutput } from '../export/write-output.ts';
import { BadInput, orRefuse } from './bad-input.ts';
import type { Command } from './command.ts';
import { holeIndex, readCourse } from './read-input.ts';

export const render: Command = {
  operands: ['COURSE', 'HOLE', 'OUT.png'],
  does: 'draws a hole at the tee, 320x200',
  async run({ operands: [name = '', number = '', out = ''] }) {
    const listing = lookUp(await readCourse(name));
    const index = holeIndex(listing, number);
    if (!/\.png$/i.test(out))
      throw new BadInput(`${out}: the picture is a PNG, so its name should end in .png`);
    const picture = teePicture(ratedHole(listing, index), index + 1);
    orRefuse(await writeOutput(out, encodePng([picture], { x: 1, y: 1 })));
    return 0;
  },
};
