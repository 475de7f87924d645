import { decodeText } from '../../renderer/core/text-file.ts';
import { LAST_TICK, type Stroke } from '../../renderer/minigolf/stroke.ts';
import { BadInput, orRefuse, wholeNumber } from './bad-input.ts';
import { readUpTo } from './read-input.ts';

const MAX_BYTES = 2 ** 20;

export const parseStroke = (angle: string, power: string, tick = '0', where = ''): Stroke => ({
  angle: wholeNumber(`${where}ANGLE`, angle, 0, 359),
  power: wholeNumber(`${where}POWER`, power, 1, 9),
  tick: wholeNumber(`${where}the tick`, tick, 0, LAST_TICK),
});

export type StrokeLine = { readonly where: string; readonly stroke: Stroke };

export async function readStrokes(path: string): Promise<StrokeLine[]> {
  const bytes = await readUpTo(path, MAX_BYTES);
  if (bytes.length > MAX_BYTES) throw new BadInput(`${path}: it is over the limit of 1 MB`);
  return orRefuse(decodeText(bytes), path)
    .split(/\r\n|\r|\n/)
    .flatMap((line, index) => {
      if (line.trim() === '') return [];
      const where = `${path}, line ${index + 1}: `;
      const [angle = '', power, tick, extra] = line.trim().split(/\s+/);
      if (power === undefined || extra !== undefined)
        throw new BadInput(
          `${where}should be ANGLE POWER, then a tick if you like, with spaces between`,
        );
      return [{ where, stroke: parseStroke(angle, power, tick, where) }];
    });
}
