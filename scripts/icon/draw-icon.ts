import { type Art, drawArt } from '../../renderer/tandy/art.ts';
import { disc } from '../../renderer/tandy/circle.ts';
import { createFramebuffer, type Framebuffer, pset } from '../../renderer/tandy/framebuffer.ts';
import { fill } from '../../renderer/tandy/line.ts';
import {
  BLACK,
  BLUE,
  GREEN,
  LIGHT_BLUE,
  LIGHT_GREEN,
  WHITE,
} from '../../renderer/tandy/palette.ts';

/** A square at the top left of a screen. `corner` is how many pixels each row loses to rounding. */
export type Icon = {
  readonly screen: Framebuffer;
  readonly size: number;
  readonly corner: readonly number[];
};

const TOWER: Art = [
  '...c44...',
  '..cc444..',
  '..cc444..',
  '..cc444..',
  '..cc444..',
  '..cc444..',
  '..cc444..',
  '.ccc4444.',
  '.ccc4444.',
  '.ccc4444.',
  '.ccc0444.',
  'ccc000444',
  'ccc000444',
  'ccc000444',
];

const SAILS: Art = [
  '...f...........',
  '..fff..........',
  '..7fff......7f.',
  '...7fff....7fff',
  '....7ff...7fff.',
  '.....7...7fff..',
  '......7.7.ff...',
  '.......e.......',
  '...ff.7.7......',
  '..fff7...7.....',
  '.fff7...ff7....',
  'fff7....fff7...',
  '.f7......fff7..',
  '..........fff..',
  '...........f...',
];

const FLAG: Art = [
  'cc......',
  'cccc....',
  'cccccc..',
  'cccccccc',
  'cccc44..',
  'cc44....',
  '44......',
];

const BALL: Art = ['..eee..', '.effee.', 'effeeee', 'efeeeee', 'eeeeee6', '.eeee6.', '..e66..'];

/** The same scene without the windmill, which would be a smudge at this size. */
const THUMBNAIL: Art = [
  '1111111111111111',
  '1111111111111111',
  '111111111fcc1111',
  '111111111fcccc11',
  '111111111fccccc1',
  '111111111fcccc11',
  '999999999fcc9999',
  '999999999f999999',
  'aaaaaaaaafaaaaaa',
  '222eee222f222222',
  '22efeee22f222222',
  '22eeeee22f000222',
  '22eeeee20f000022',
  '222eee2220000222',
  '2222222222222222',
  '2222222222222222',
];

export function smallIcon(): Icon {
  const screen = createFramebuffer();
  drawArt(screen, THUMBNAIL, 0, 0);
  return { screen, size: 16, corner: [2, 1] };
}

export function largeIcon(): Icon {
  const screen = createFramebuffer();
  fill(screen, 0, 0, 31, 14, BLUE);
  fill(screen, 0, 15, 31, 21, LIGHT_BLUE);
  for (let x = 0; x < 32; x++) pset(screen, x, 13 + (x % 2), LIGHT_BLUE);
  disc(screen, 12, 34, 40, LIGHT_GREEN, 0.4);
  disc(screen, 12, 35, 40, GREEN, 0.4);

  drawArt(screen, TOWER, 6, 7);
  drawArt(screen, SAILS, 3, 2);

  disc(screen, 22, 27, 5, LIGHT_GREEN, 0.4);
  disc(screen, 22, 26, 5, BLACK, 0.4);
  fill(screen, 21, 4, 21, 26, WHITE);
  drawArt(screen, FLAG, 22, 4);
  drawArt(screen, BALL, 6, 23);
  return { screen, size: 32, corner: [5, 3, 2, 1, 1] };
}
