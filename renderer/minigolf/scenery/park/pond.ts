import {
  type Box,
  centreOf,
  forEachRow,
  heightOf,
  padded,
  sizeOf,
  widthOf,
} from '../../../../holes/shape.ts';
import { between, pick, type Random } from '../../../core/random.ts';
import { type Art, drawArt } from '../../../tandy/art.ts';
import { type Framebuffer, span } from '../../../tandy/framebuffer.ts';
import { BROWN, CYAN, DARK_GREY, LIGHT_CYAN, YELLOW } from '../../../tandy/palette.ts';

const SWIMMERS: readonly Art[] = [
  [
    '.ee...........',
    'c0e..e........',
    '.eeeee...e....',
    '.eeee...cee.e.',
    'bbbbbbb..eee..',
    '........bbbbb.',
  ],
  ['.ff......', 'c0f......', '..f...f.f', '.f..ffff.', '.fff77ff.', '..fffff..', 'bbbbbbbbb'],
  ['....f....', '...ffc...', '..fffcc..', '.ffffccc.', '....6....', '444444444', 'b4444444b'],
];
const LILY: Art = ['..d..', 'adfda', '.aaa.'];
const REEDS: Art = ['..6..', '6.6..', '6.0.6', '0.0.6', '0a0a0', 'a0a0a'];

/** Two rounded pools that run into each other. */
function poolsIn([left, top, right, bottom]: Box, leansLeft: boolean): Box[] {
  const [inset, drop] = [(right - left) >> 2, (bottom - top) >> 2];
  const [upper, lower] = leansLeft ? [0, inset] : [inset, 0];
  return [
    [left + upper, top, right - lower, bottom - drop],
    [left + lower, top + drop, right - upper, bottom],
  ];
}

/** Cyan, so that nobody takes it for more of the blue field. */
export function drawPond(screen: Framebuffer, box: Box, random: Random): void {
  const pools = poolsIn(box, random() < 0.5);
  const lay = (inset: number, drop: number, colour: number): void => {
    for (const pool of pools) {
      const [left, top, right, bottom] = padded(pool, -inset);
      forEachRow([left, top + drop, right, bottom, heightOf(box)], (from, to, y) =>
        span(screen, from, to, y, colour),
      );
    }
  };
  lay(0, 0, BROWN);
  lay(1, 0, YELLOW);
  lay(2, 0, DARK_GREY);
  lay(2, 1, CYAN);

  const [x, y] = centreOf(box);
  const [reachX, reachY] = [widthOf(box) >> 2, heightOf(box) >> 2];
  for (let ripples = reachY; ripples > 0; ripples--) {
    const from = x + between(random, -reachX, reachX - 3);
    span(screen, from, from + 3, y + between(random, -reachY, reachY), LIGHT_CYAN);
  }
  const swimmer = pick(random, SWIMMERS);
  drawArt(screen, swimmer, x - (sizeOf(swimmer)[0] >> 1) - 3, y - 4, { mirrored: random() < 0.5 });
  drawArt(screen, LILY, x + reachX - 1, y);
  drawArt(screen, REEDS, box[0] + 2, y - 3);
}
