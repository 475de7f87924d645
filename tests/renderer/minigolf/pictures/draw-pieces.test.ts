import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ADVENTURE } from '../../../../holes/adventure.ts';
import { CLOCK_CYCLE } from '../../../../holes/hole.ts';
import { createRandom } from '../../../../renderer/core/random.ts';
import { isOpen } from '../../../../renderer/minigolf/cells.ts';
import { patchAt } from '../../../../renderer/minigolf/map-cells.ts';
import { drawBoard } from '../../../../renderer/minigolf/pictures/board/draw-board.ts';
import { drawMachinery } from '../../../../renderer/minigolf/pictures/draw-pieces.ts';
import { createHoleView } from '../../../../renderer/minigolf/pictures/hole-view.ts';
import { showOf } from '../../../../renderer/minigolf/pictures/stroke-show.ts';
import { terrainOf } from '../../../../renderer/minigolf/terrain.ts';
import { trace } from '../../../../renderer/minigolf/trace.ts';
import { cls, createFramebuffer, point, toPixels } from '../../../../renderer/tandy/framebuffer.ts';
import * as INK from '../../../../renderer/tandy/palette.ts';
import { sized } from '../../../soak.ts';
import { anyStroke } from '../holes.ts';
import { cameraOn, holeWith, isSame, pointsThat, range, stampsIn } from './camera.ts';

/** The frames that differ when drawn over the last one and when drawn from nothing. */
function framesWithTrails(hole, frames) {
  const terrain = terrainOf(hole, 'lipOut');
  const [running, fresh] = [createHoleView(terrain, 1), createHoleView(terrain, 1)];
  const [screen, clean] = [createFramebuffer(), createFramebuffer()];
  return frames.filter((frame, index) => {
    running(screen, index === 0, { ...frame, status() {} });
    fresh(clean, true, { ...frame, status() {} });
    return !isSame(screen, clean);
  });
}

describe.each(ADVENTURE.holes)('on $name', (hole) => {
  const terrain = terrainOf(hole, 'lipOut');

  test('strokes leave no trails', () => {
    const random = createRandom(5);
    const frames = range(1, sized(1, 3)).flatMap(() => {
      const stroke = anyStroke(random);
      return showOf(trace(terrain, hole.tee, stroke), hole.cup, false).map((beat, tick) => ({
        ...beat,
        stamps: stampsIn(beat),
        clock: stroke.tick + tick,
      }));
    });
    expect(framesWithTrails(hole, frames)).toEqual([]);
  });

  test('the picture comes round with the clock', () => {
    const at = cameraOn(hole);
    expect(isSame(at(77), at(77 + CLOCK_CYCLE))).toBe(true);
  });
});

describe('pieces of any size, anywhere', () => {
  const between = (min, max) => fc.integer({ min, max });
  const points = fc.tuple(between(0, 319), between(0, 199));
  const box = fc
    .tuple(points, between(0, 120), between(0, 120), between(0, 60))
    .map(([[x, y], width, height, radius]) => [
      x,
      y,
      Math.min(x + width, 319),
      Math.min(y + height, 199),
      radius,
    ]);
  const colour = fc.option(between(0, 15), { nil: undefined });
  const kinds = (...names) => fc.constantFrom(...names);
  const period = fc.constantFrom(1, 45, 240, 720);
  const piece = fc.oneof(
    fc.record({ kind: kinds('water', 'sand', 'bumper', 'block'), box, colour }),
    fc.record({ kind: kinds('slope'), box, colour, down: between(0, 359), grade: between(1, 3) }),
    fc.record({ kind: kinds('ice', 'bowl', 'mound'), box, colour }),
    fc.record({ kind: kinds('ramp'), box, colour, out: between(0, 359) }),
    fc.record({ kind: kinds('ferry'), box, colour, period, to: points }),
    fc.record({ kind: kinds('pipe'), from: points, to: points, colour, out: between(0, 359) }),
    fc.record({ kind: kinds('roulette', 'bear'), box, colour, period }),
    fc.record({ kind: kinds('windmill', 'drawbridge'), box, colour, period, gap: between(5, 99) }),
  );
  const oddHoles = fc
    .tuple(
      fc.array(piece, { minLength: 1, maxLength: 6 }),
      kinds('park', 'fair', 'winter', 'space'),
    )
    .map(([pieces, scenery]) => ({ ...holeWith(...pieces), scenery }));
  const forOddHoles = (check) =>
    fc.assert(fc.property(oddHoles, check), { seed: 1, numRuns: sized(12, 60) });
  const clocks = range(0, 8).map((step) => step * 83);

  test('leave no trails', () => {
    const frames = clocks.map((clock) => ({ clock, stamps: [] }));
    forOddHoles((hole) => void expect(framesWithTrails(hole, frames)).toEqual([]));
  });

  test('keep off the status rows', () => {
    forOddHoles((hole) => {
      const screen = createFramebuffer();
      cls(screen, INK.BLUE);
      drawBoard(screen, hole, 1);
      for (const clock of clocks) drawMachinery(screen, hole, clock);
      const pixels = toPixels(screen);
      const status = [...pixels.subarray(0, 16 * 320), ...pixels.subarray(184 * 320)];
      expect(new Set(status)).toEqual(new Set([INK.BLUE]));
    });
  });
});

test('overlapping ground is painted as the ball meets it', () => {
  const hole = holeWith(
    { kind: 'block', box: [140, 90, 150, 110], colour: INK.PINK },
    { kind: 'water', box: [100, 20, 200, 120, 20] },
    { kind: 'sand', box: [170, 80, 240, 180] },
  );
  const terrain = terrainOf(hole, 'plain');
  const screen = cameraOn(hole)(0);
  const astray = (ink, kind) =>
    pointsThat(
      screen,
      (colour, place) =>
        colour === ink &&
        isOpen(terrain.cells[place]) &&
        patchAt(terrain.map, place)?.piece.kind !== kind,
    );
  expect([astray(INK.CYAN, 'water'), astray(INK.YELLOW, 'sand')]).toEqual([[], []]);
  expect([point(screen, 145, 100), point(screen, 180, 100)]).toEqual([INK.PINK, INK.YELLOW]);
  expect(point(screen, 102, 60)).toBe(INK.CYAN);
});
