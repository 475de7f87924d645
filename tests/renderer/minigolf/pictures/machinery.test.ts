import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ADVENTURE } from '../../../../holes/adventure.ts';
import { CLOCK_CYCLE } from '../../../../holes/hole.ts';
import { centreOf, covers } from '../../../../holes/shape.ts';
import { createRandom } from '../../../../renderer/core/random.ts';
import { along } from '../../../../renderer/minigolf/angles.ts';
import { canRestOn, isOpen } from '../../../../renderer/minigolf/cells.ts';
import { patchAt } from '../../../../renderer/minigolf/map-cells.ts';
import { drawBoard } from '../../../../renderer/minigolf/pictures/board/draw-board.ts';
import { drawMachinery } from '../../../../renderer/minigolf/pictures/draw-pieces.ts';
import { createHoleView } from '../../../../renderer/minigolf/pictures/hole-view.ts';
import { showOf } from '../../../../renderer/minigolf/pictures/stroke-show.ts';
import { bearAt } from '../../../../renderer/minigolf/pieces/bear/rules.ts';
import { cycleAngle, isShut, passageOf } from '../../../../renderer/minigolf/pieces/clockwork.ts';
import { terrainOf } from '../../../../renderer/minigolf/terrain.ts';
import { trace } from '../../../../renderer/minigolf/trace.ts';
import { cls, createFramebuffer, point, toPixels } from '../../../../renderer/tandy/framebuffer.ts';
import * as INK from '../../../../renderer/tandy/palette.ts';
import { anyStroke } from '../holes.ts';

const holeWith = (...pieces) => ({
  name: 'Test',
  tee: [60, 100],
  cup: [280, 150],
  field: [[20, 30, 299, 170]],
  pieces,
});

/** Gives the hole's picture at any tick. */
function cameraOn(hole) {
  const board = createFramebuffer();
  drawBoard(board, hole, 1);
  return (clock, upset) => {
    const screen = board.slice();
    drawMachinery(screen, hole, clock, upset);
    return screen;
  };
}

const isSame = (a, b) => Buffer.compare(a, b) === 0;
const range = (first, last) => Array.from({ length: last - first + 1 }, (_, step) => first + step);

function pointsThat(screen, passes) {
  const found = [];
  toPixels(screen).forEach((colour, place) => {
    if (passes(colour, place)) found.push([place % 320, Math.floor(place / 320)]);
  });
  return found;
}

function changedPoints(before, after) {
  const pixels = toPixels(before);
  return pointsThat(after, (colour, place) => colour !== pixels[place]);
}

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
    const frames = range(1, 3).flatMap(() => {
      const stroke = anyStroke(random);
      return showOf(trace(terrain, hole.tee, stroke), hole.cup, false).map((beat, tick) => ({
        ...beat,
        clock: stroke.tick + tick,
      }));
    });
    expect(framesWithTrails(hole, frames)).toEqual([]);
  });

  test('the picture comes round with the clock', () => {
    const at = cameraOn(hole);
    expect(isSame(at(77), at(77 + CLOCK_CYCLE))).toBe(true);
  });

  test('the ball never rests on grey, where it would be hard to see', () => {
    const isGrey = (colour) => colour === INK.GREY || colour === INK.DARK_GREY;
    const hiding = (colour, place) => isGrey(colour) && canRestOn(terrain.cells[place]);
    expect(pointsThat(cameraOn(hole)(0), hiding)).toEqual([]);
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
    fc.record({ kind: kinds('slope'), box, colour, down: fc.constantFrom(0, 90, 180, 270) }),
    fc.record({ kind: kinds('pipe'), from: points, to: points, colour, out: between(0, 359) }),
    fc.record({ kind: kinds('roulette', 'bear'), box, colour, period }),
    fc.record({ kind: kinds('windmill', 'drawbridge'), box, colour, period, gap: between(5, 99) }),
  );
  const oddHoles = fc
    .tuple(fc.array(piece, { minLength: 1, maxLength: 6 }), kinds('park', 'fair'))
    .map(([pieces, scenery]) => ({ ...holeWith(...pieces), scenery }));
  const forOddHoles = (check) => fc.assert(fc.property(oddHoles, check), { seed: 1, numRuns: 60 });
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

describe.each([
  ['x', [140, 60, 175, 139]],
  ['y', [120, 80, 199, 115]],
])('where the ball passes along %s', (way, box) => {
  const timing = { box, way, period: 180, phase: 25, gap: 24 };
  const ticks = range(0, 179);

  test("the windmill's gates meet exactly when the door is shut", () => {
    const mill = { kind: 'windmill', ...timing };
    const at = cameraOn(holeWith(mill));
    const [left, top, right, bottom] = passageOf(mill);
    const doorway =
      way === 'x'
        ? range(top, bottom).map((y) => [left, y])
        : range(left, right).map((x) => [x, top]);
    const looksShut = (screen) => doorway.every((spot) => point(screen, ...spot) !== INK.BLUE);
    expect(ticks.map((tick) => looksShut(at(tick)))).toEqual(
      ticks.map((tick) => isShut(mill, tick)),
    );
  });

  test('water shows across the deck exactly when the bridge is up, after a warning', () => {
    const bridge = { kind: 'drawbridge', ...timing };
    const at = cameraOn(holeWith(bridge));
    const [x, y] = centreOf(box);
    const crossing =
      way === 'x'
        ? range(box[0], box[2]).map((far) => [far, y])
        : range(box[1], box[3]).map((far) => [x, far]);
    const looksUp = (screen) => crossing.some((spot) => point(screen, ...spot) === INK.CYAN);
    expect(ticks.map((tick) => looksUp(at(tick)))).toEqual(
      ticks.map((tick) => isShut(bridge, tick)),
    );

    const rises = ticks.find((tick) => isShut(bridge, tick));
    const [lamp] = pointsThat(
      at(0),
      (colour, place) =>
        colour === INK.LIGHT_GREEN && covers(box, place % 320, Math.floor(place / 320)),
    );
    expect([rises - 20, rises - 1, rises].map((tick) => point(at(tick), ...lamp))).toEqual([
      INK.YELLOW,
      INK.YELLOW,
      INK.LIGHT_RED,
    ]);
  });
});

test("the wheel's arrow points where the spout is", () => {
  const wheel = { kind: 'roulette', box: [140, 80, 180, 120], period: 360, phase: 40 };
  const at = cameraOn(holeWith(wheel));
  const underArrow = (tick) => point(at(tick), ...along([160, 100], cycleAngle(wheel, tick), 14));
  expect(new Set(range(0, 359).map(underArrow))).toEqual(new Set([INK.WHITE]));
});

describe('the bear', () => {
  const bear = { kind: 'bear', box: [130, 92, 230, 108], period: 240 };
  const hole = holeWith(bear);
  const at = cameraOn(hole);

  function middleOf(screen, ink) {
    const spots = pointsThat(
      screen,
      (colour, place) =>
        colour === ink && covers(hole.field[0], place % 320, Math.floor(place / 320)),
    );
    return spots.reduce((total, [x]) => total + x, 0) / spots.length;
  }

  test.each([
    [30, 1],
    [100, 1],
    [150, -1],
    [220, -1],
  ])('at tick %i is where the ball would meet him, muzzle first', (tick, heading) => {
    const screen = at(tick);
    expect(Math.abs(middleOf(screen, INK.BROWN) - bearAt(bear, tick)[0])).toBeLessThan(2);
    expect(Math.sign(middleOf(screen, INK.YELLOW) - middleOf(screen, INK.BROWN))).toBe(heading);
  });

  test('carries the ball to the tee and rejoins his beat, without a jump', () => {
    const traced = trace(terrainOf(hole, 'plain'), hole.tee, { angle: 0, power: 5, tick: 0 });
    const beats = showOf(traced, hole.cup, false);
    const walk = [...beats, {}].map((beat, tick) => middleOf(at(tick, beat), INK.BROWN));
    const strides = walk.slice(1).map((x, tick) => Math.abs(x - walk[tick]));
    expect(Math.abs(Math.min(...walk) - hole.tee[0])).toBeLessThan(2);
    expect(Math.max(...strides)).toBeLessThan(6);
  });
});

test.each([
  ['bumper', [120, 92, 136, 108, 8]],
  ['sand', [120, 80, 160, 120]],
])('%s shows that the ball met it, and is soon itself again', (kind, box) => {
  const hole = holeWith({ kind, box }, { kind, box: [200, 40, 216, 56] });
  const at = cameraOn(hole);
  const traced = trace(terrainOf(hole, 'plain'), hole.tee, { angle: 0, power: 3, tick: 0 });
  const { tick } = traced.steps.find(({ happening }) => happening === kind);
  const beats = showOf(traced, hole.cup, false);
  const changesAt = (beat) => changedPoints(at(0), at(0, beat));
  expect(changesAt(beats[tick + 2]).length).toBeGreaterThan(5);
  expect(changesAt(beats[tick + 2]).filter(([x]) => x > 170)).toEqual([]);
  expect([changesAt(beats[tick - 1]), changesAt(beats.at(-1))]).toEqual([[], []]);
});

test.each([0, 90, 180, 270])('chevrons slide down a slope that falls towards %i', (down) => {
  const at = cameraOn(holeWith({ kind: 'slope', box: [120, 60, 199, 139], down }));
  const lit = pointsThat(at(0), (colour) => colour === INK.LIGHT_GREEN).filter((spot) =>
    covers([145, 85, 175, 115], ...spot),
  );
  const later = at(15);
  expect(new Set(lit.map((spot) => point(later, ...along(spot, down, 3))))).toEqual(
    new Set([INK.LIGHT_GREEN]),
  );
});

test("a pipe's two ends share a colour that the next pipe lacks", () => {
  const pipes = [60, 130].map((y) => ({ kind: 'pipe', from: [100, y], to: [200, y] }));
  const screen = cameraOn(holeWith(...pipes))(0);
  const [first, second] = pipes.map(({ from, to }) => [
    point(screen, from[0] + 5, from[1]),
    point(screen, ...to),
  ]);
  expect([first[0], second[0]]).toEqual([first[1], second[1]]);
  expect(first[0]).not.toBe(second[0]);
});
