import {
  type Box,
  boxAt,
  covers,
  overlap,
  PLAYGROUND,
  padded,
  type Size,
  sizeOf,
} from '../../../../holes/shape.ts';
import { between, pick, type Random, shuffled } from '../../../core/random.ts';
import { type Art, drawArt } from '../../../tandy/art.ts';
import type { Framebuffer } from '../../../tandy/framebuffer.ts';
import { LIGHT_CYAN, LIGHT_GREEN, LIGHT_RED, PINK, YELLOW } from '../../../tandy/palette.ts';
import { findRoom, type Lot } from '../lot.ts';
import { CRAFT, ROCKS, STATION } from './craft.ts';
import { drawComet, drawConstellation, drawGalaxy, drawSky, TWINKLES } from './sky.ts';
import { drawGlobe, drawRinged, drawSun, GAS_GIANTS, ROCKY_WORLDS } from './worlds.ts';

const [LEFT, TOP, RIGHT, BOTTOM] = PLAYGROUND;
const LIVERIES = [LIGHT_RED, PINK, LIGHT_GREEN];
const STARLIGHT = [LIGHT_CYAN, YELLOW, PINK];
const SUN_CHANCE = 0.1;

/** Looks round on the Tandy's tall pixels. */
const round = (width: number): Size => [width, Math.round((width * 5) / 6)];

/** The nearest world rises over an edge of the picture, wherever the hole hides least of it. */
function placeNearest(lot: Lot, random: Random): Box {
  const size = round(between(random, 110, 170));
  const places = Array.from({ length: 8 }, (): Box => {
    const isBeside = random() < 0.4;
    const x = isBeside ? pick(random, [LEFT - 10, RIGHT + 10]) : between(random, LEFT, RIGHT);
    const y = isBeside ? between(random, TOP, BOTTOM) : pick(random, [TOP - 16, BOTTOM + 16]);
    return boxAt(x - (size[0] >> 1), y - (size[1] >> 1), size);
  });
  function inView(box: Box): number {
    let count = 0;
    for (let y = TOP; y <= BOTTOM; y += 8) {
      for (let x = LEFT; x <= RIGHT; x += 8)
        if (covers(box, x, y) && lot.isFree([x, y, x, y])) count++;
    }
    return count;
  }
  return places.reduce((best, box) => (inView(box) > inView(best) ? box : best));
}

/** The hole floats in orbit, among planets and spacecraft. Whatever finds no room is left out. */
export function drawSpace(screen: Framebuffer, lot: Lot, random: Random): void {
  drawSky(screen, random);
  const worlds = shuffled(random, [...ROCKY_WORLDS, ...GAS_GIANTS]);
  const nearest = placeNearest(lot, random);
  if (random() < SUN_CHANCE) drawSun(screen, nearest);
  else drawGlobe(screen, nearest, worlds.pop() ?? pick(random, ROCKY_WORLDS));

  // A craft may pass in front of the nearest world. All else is farther off.
  const farSky: Lot = { ...lot, isFree: (box) => lot.isFree(box) && !overlap(box, nearest) };

  /** At the first of its sizes that fits. */
  function hang(within: Lot, sizes: readonly Size[], draw: (box: Box) => void): void {
    for (const size of sizes) {
      const box = findRoom(within, random, size, { tries: 60 });
      if (!box) continue;
      lot.claim(padded(box, 3));
      draw(box);
      return;
    }
  }
  const hangArt = (within: Lot, picture: Art, inks: readonly number[]): void =>
    hang(within, [sizeOf(picture)], ([left, top]) =>
      drawArt(screen, picture, left, top, { ink: pick(random, inks), mirrored: random() < 0.5 }),
    );
  const wide = (share: number, ...widths: number[]): Size[] =>
    widths.map((width) => [width, Math.round(width * share)]);

  const sights = [
    () =>
      hang(farSky, wide(5 / 12, 60, 44, 32), (box) =>
        drawRinged(screen, box, pick(random, GAS_GIANTS)),
      ),
    () => hang(farSky, wide(0.5, 50, 36), (box) => drawGalaxy(screen, box)),
    () => hang(farSky, wide(0.45, 42, 28), (box) => drawComet(screen, box)),
    () => hang(farSky, wide(0.4, 44, 32), (box) => drawConstellation(screen, box, random)),
    () => hangArt(lot, STATION, LIVERIES),
  ];
  for (const show of shuffled(random, sights).slice(0, 3)) show();
  for (const craft of shuffled(random, CRAFT).slice(0, 3)) hangArt(lot, craft, LIVERIES);
  worlds.slice(0, 3).forEach((world, index) => {
    hang(farSky, [26, 17, 12].slice(index).map(round), (box) => drawGlobe(screen, box, world));
  });
  for (const rock of ROCKS) hangArt(farSky, rock, LIVERIES);
  for (let star = 0; star < 10; star++) hangArt(farSky, pick(random, TWINKLES), STARLIGHT);
}
