import { cupsOf, isPlain } from '../../../../holes/hole.ts';
import { distanceBetween, type Point } from '../../../../holes/shape.ts';
import { type Art, drawArt } from '../../../tandy/art.ts';
import { type Framebuffer, point, pset } from '../../../tandy/framebuffer.ts';
import { BLACK, BLUE, DARK_GREY, GREY, LIGHT_BLUE, WHITE } from '../../../tandy/palette.ts';
import { COLUMNS, CUP, isOpen, type Place, pointOf, SOLID } from '../../cells.ts';
import { discRegion, forEachPlace } from '../../region.ts';
import { type Terrain, WIDE_CUP_RADIUS } from '../../terrain.ts';

/** One corner of the mat, clear of a ball on the tee. */
const CORNER: readonly Point[] = [
  [4, 4],
  [5, 4],
  [5, 3],
];

export function drawTee(screen: Framebuffer, [x, y]: Point): void {
  for (const [dx, dy] of CORNER) {
    for (const markX of [x - dx, x + dx]) {
      for (const markY of [y - dy, y + dy]) {
        if (point(screen, markX, markY) === BLUE) pset(screen, markX, markY, LIGHT_BLUE);
      }
    }
  }
}

/** A white rim and floor, with the far wall in shadow so that it reads as a hole. */
const CUP_ART: Art = [
  '..fffff..',
  '.f00000f.',
  'f0000000f',
  'f0077700f',
  'f07fff70f',
  'f7fffff7f',
  'fffffffff',
  '.fffffff.',
  '..fffff..',
];

export function drawCup(screen: Framebuffer, [x, y]: Point): void {
  drawArt(screen, CUP_ART, x - 4, y - 4);
}

/** Wider than it is high, as the Tandy's pixels are tall. */
const PLAIN_CUP_ART: Art = [
  '..fffff..',
  '.fffffff.',
  'fffffffff',
  'fffffffff',
  'fffffffff',
  '.fffffff.',
  '..fffff..',
];

export function drawPlainCup(screen: Framebuffer, [x, y]: Point): void {
  drawArt(screen, PLAIN_CUP_ART, x - 4, y - 3);
}

/** By distance from the middle of the wide cup's floor, which is seen low in it. */
const SHADES = [...Array(7).fill(WHITE), GREY, DARK_GREY];

function drawWideCup(screen: Framebuffer, { hole, cells }: Terrain, cup: Point): void {
  const isCup = (place: Place): boolean => Boolean((cells[place] ?? 0) & CUP);
  const neighbours = (place: Place, passes: typeof isCup): number =>
    [1, -1, COLUMNS, -COLUMNS].filter((step) => passes(place + step)).length;
  // A pixel with one neighbour would be a spike on the rim.
  const isDrawn = (place: Place): boolean => isCup(place) && neighbours(place, isCup) > 1;
  // On white ice the rim would vanish, so there it has a collar of bare floor.
  forEachPlace(discRegion(cup, WIDE_CUP_RADIUS + 1), (place) => {
    const isCollar =
      !isDrawn(place) && neighbours(place, isDrawn) > 0 && isOpen(cells[place] ?? SOLID);
    if (isCollar && point(screen, ...pointOf(place)) === WHITE)
      pset(screen, ...pointOf(place), BLUE);
  });
  const floor: Point = [cup[0], cup[1] + 7];
  forEachPlace(discRegion(cup, WIDE_CUP_RADIUS), (place) => {
    if (!isDrawn(place)) return;
    const shade = SHADES[Math.round(distanceBetween(floor, pointOf(place)))] ?? BLACK;
    pset(
      screen,
      ...pointOf(place),
      isPlain(hole) || neighbours(place, isDrawn) < 4 ? WHITE : shade,
    );
  });
}

/** Each cup, over all the ground from which the ball drops for a player with lots of help. */
export function drawWideCups(screen: Framebuffer, terrain: Terrain): void {
  for (const cup of cupsOf(terrain.hole)) drawWideCup(screen, terrain, cup);
}
