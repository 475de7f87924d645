import type { Art } from '../../tandy/art.ts';
import { GLYPH_SIZE } from '../../tandy/font.ts';
import { PALETTE } from '../../tandy/palette.ts';
import { channelAt, isInk, range, type Specimen } from './specimen.ts';

/** An eye or a mouth is small, but it makes the picture: a dark pixel has this many votes. */
const DARK_VOTES = 2;
const DARK_BELOW = 100;
/** The palette is vivid, and a soft colour would otherwise come out grey. */
const SATURATION = 2;

/** The letter was drawn in black, so any other colour is the font's own: it is an emoji. */
export const isColourful = ({ data }: Specimen): boolean =>
  data.some((value, index) => index % 4 !== 3 && value > 0);

const brightness = (rgb: readonly number[]): number => rgb.reduce((sum, value) => sum + value) / 3;

function nearestColour(rgb: readonly number[]): number {
  const grey = brightness(rgb);
  const vivid = rgb.map((value) => grey + (value - grey) * SATURATION);
  const distances = PALETTE.map((colour) =>
    Math.hypot(...colour.map((value, channel) => value - (vivid[channel] ?? 0))),
  );
  return distances.indexOf(Math.min(...distances));
}

/** The colour most seen in a cell. An average would be a mud that is nowhere in the picture. */
function markOf(specimen: Specimen, xs: readonly number[], ys: readonly number[]): string {
  const inked = ys.flatMap((y) => xs.filter((x) => isInk(specimen, x, y)).map((x) => ({ x, y })));
  if (inked.length < (xs.length * ys.length) / 2) return '.';
  const votes = PALETTE.map(() => 0);
  for (const { x, y } of inked) {
    const rgb = [0, 1, 2].map((channel) => channelAt(specimen, x, y, channel));
    const colour = nearestColour(rgb);
    votes[colour] = (votes[colour] ?? 0) + (brightness(rgb) < DARK_BELOW ? DARK_VOTES : 1);
  }
  return votes.indexOf(Math.max(...votes)).toString(16);
}

export function reduceColours(specimen: Specimen): Art {
  const cells = (size: number): number[][] =>
    range(0, GLYPH_SIZE).map((cell) =>
      range(Math.round((cell * size) / GLYPH_SIZE), Math.round(((cell + 1) * size) / GLYPH_SIZE)),
    );
  const columns = cells(specimen.width);
  return cells(specimen.height).map((ys) => columns.map((xs) => markOf(specimen, xs, ys)).join(''));
}
