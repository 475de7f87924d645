import type { Hole, PieceOf } from '../../../../holes/hole.ts';
import { CORAL } from '../../../../holes/paints.ts';
import { type Box, centreOf, heightOf, type Point, widthOf } from '../../../../holes/shape.ts';
import type { Art } from '../../../tandy/art.ts';
import { WIDTH } from '../../../tandy/framebuffer.ts';
import {
  BLACK,
  BLUE,
  GREEN,
  LIGHT_GREEN,
  LIGHT_RED,
  PINK,
  YELLOW,
} from '../../../tandy/palette.ts';
import { passageOf, wayOf } from '../../machinery.ts';
import { boxAt, padded, sizeOf } from '../board/boxes.ts';
import type { Brush } from './brush.ts';
import { NO_FLOOR, surfaceOf } from './surface.ts';
import { wingsOf } from './wings.ts';

export type Windmill = PieceOf<'windmill'>;

const TOWER: Art = [
  '..........0..........',
  '.........0e0.........',
  '.......00e6600.......',
  '......0ee666640......',
  '.....0ee66666440.....',
  '....0ee6666666440....',
  '....0e66666666440....',
  '...0e6666666664440...',
  '...000000000000000...',
  '....0f##########0....',
  '....0f#########00....',
  '....0f##########0....',
  '...0f###########00...',
  '...0f############0...',
  '...0f###########00...',
  '.0000000000000000000.',
  '.0fffffffffffffffff0.',
  '..0f0#0#0#0#0#0#0#0..',
  '..0f#############00..',
  '..0f#00###0###00##0..',
  '.0f##ee##0e0##ee##00.',
  '.0f##ee#0eee0#ee###0.',
  '.0f#####0eee0#####00.',
  '0f######0eee0#######0',
  '0f######0eee0######00',
  '000000000000000000000',
];
const SMALL_TOWER: Art = [
  '....000....',
  '...0e640...',
  '..0e66640..',
  '..0000000..',
  '..0f####0..',
  '..0f####0..',
  '.0f######0.',
  '.0f##e###0.',
  '0f##eee###0',
  '0f##eee###0',
  '00000000000',
];
const TULIP: Art = ['#.#', '###', '.a.', '.a.'];
const TULIP_COLOURS = [LIGHT_RED, YELLOW, PINK];

export type Tower = { readonly art: Art; readonly box: Box; readonly hub: Point };

/** Above or left of the door, so that a sail can reach across it. A big tower must hide no floor. */
export function towerOf(mill: Windmill, hole: Hole): Tower {
  const [wing] = wingsOf(mill);
  function standing(art: Art): Tower {
    const [width, height] = sizeOf(art);
    const [middleX, middleY] = centreOf(mill.box);
    const box =
      wayOf(mill) === 'x'
        ? boxAt(middleX - (width >> 1), wing[3] + 1 - height, [width, height])
        : boxAt(wing[2] - width, Math.min(wing[3] + 1 - height, middleY - 9), [width, height]);
    return { art, box, hub: [centreOf(box)[0], box[1] + Math.round(height * 0.36)] };
  }
  const surface = surfaceOf(hole);
  const big = standing(TOWER);
  const [left, top, right, bottom] = big.box;
  const corners = [left + 2, right - 2].flatMap((x) => [top + 4, bottom].map((y) => y * WIDTH + x));
  return corners.every((place) => (surface[place] ?? NO_FLOOR) === NO_FLOOR)
    ? big
    : standing(SMALL_TOWER);
}

function drawTulipBed(brush: Brush, bed: Box): void {
  const [left, top, right, bottom] = bed;
  brush.shade(bed, (x, y) => {
    if (x === right || y === bottom) return BLACK;
    return x === left || y === top ? LIGHT_GREEN : GREEN;
  });
  const inner = padded(bed, -2);
  const [columns, rows] = [Math.floor((widthOf(inner) + 2) / 5), Math.floor(heightOf(inner) / 6)];
  const [x, y] = centreOf(bed);
  for (let row = 0; row < rows; row++) {
    const ink = TULIP_COLOURS[row % TULIP_COLOURS.length];
    for (let column = 0; column < columns; column++)
      brush.art(TULIP, x + 2 + 5 * column - ((5 * columns + 1) >> 1), y + 1 + 6 * row - 3 * rows, {
        ink,
      });
  }
}

/** The tower, on one of two raised tulip beds. The way between them is plain floor. */
export function drawMill(brush: Brush, mill: Windmill, hole: Hole): void {
  brush.flood(passageOf(mill), () => BLUE);
  for (const wing of wingsOf(mill)) drawTulipBed(brush, wing);
  const { art, box } = towerOf(mill, hole);
  brush.art(art, box[0], box[1], { ink: mill.colour ?? CORAL });
}
