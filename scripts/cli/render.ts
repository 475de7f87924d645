import { encodePng } from '../../electron/export/encode-png.ts';
import { writeOutput } from '../../electron/export/write-output.ts';
import { lookUp, ratedHole } from '../../renderer/minigolf/catalogue.ts';
import { teePicture } from '../../renderer/pictures/tee-picture.ts';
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
