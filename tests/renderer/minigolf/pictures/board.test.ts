import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { COURSE_1989 } from '../../../../holes/1989.ts';
import { CLASSIC } from '../../../../holes/classic.ts';
import { SCENERIES } from '../../../../holes/hole.ts';
import { covers, forEachRow } from '../../../../holes/shape.ts';
import { drawBoard } from '../../../../renderer/minigolf/pictures/board/draw-board.ts';
import { cls, createFramebuffer, point, toPixels } from '../../../../renderer/tandy/framebuffer.ts';
import { BLACK, BLUE, GREY, LIGHT_BLUE, WHITE } from '../../../../renderer/tandy/palette.ts';
import { sized } from '../../../soak.ts';

const PLACES = SCENERIES.filter((name) => name !== 'none');
const [FIRST_PIXEL, END_PIXEL] = [16 * 320, 184 * 320];

function painted(hole, number = 1, beneath = 0) {
  const screen = createFramebuffer();
  cls(screen, beneath);
  drawBoard(screen, hole, number);
  return screen;
}

const isSame = (a, b) => Buffer.compare(a, b) === 0;

/** The first few pixels at which the picture and the ball's floor disagree. */
function faults(hole) {
  const floor = new Uint8Array(320 * 200);
  const lay = (box, value) =>
    forEachRow(box, (left, right, y) => floor.fill(value, y * 320 + left, y * 320 + right + 1));
  for (const box of hole.field) lay(box, 1);
  for (const { box } of hole.pieces) lay(box, 0);
  const pixels = toPixels(painted(hole));
  const found = [];
  for (let place = FIRST_PIXEL; place < END_PIXEL && found.length < 5; place++) {
    if ((pixels[place] === BLUE) === (floor[place] === 1)) continue;
    const [x, y] = [place % 320, Math.floor(place / 320)];
    const from = ([otherX, otherY]) => Math.max(Math.abs(x - otherX), Math.abs(y - otherY));
    const isCup = [WHITE, GREY, BLACK].includes(pixels[place]) && from(hole.cup) <= 4;
    const isTeeMark = pixels[place] === LIGHT_BLUE && from(hole.tee) > 2 && from(hole.tee) <= 5;
    if (!isCup && !isTeeMark) found.push([x, y]);
  }
  return found;
}

const between = (min, max) => fc.integer({ min, max });
const boxes = (top, bottom) =>
  fc
    .tuple(
      between(0, 319),
      between(top, bottom),
      between(0, 319),
      between(top, bottom),
      between(0, 60),
    )
    .map(([x1, y1, x2, y2, radius]) => [
      Math.min(x1, x2),
      Math.min(y1, y2),
      Math.max(x1, x2),
      Math.max(y1, y2),
      radius,
    ]);
const points = fc.tuple(between(0, 319), between(0, 199));
const oddHoles = fc.record({
  name: fc.string(),
  tee: points,
  cup: points,
  colour: between(0, 15),
  scenery: fc.constantFrom(...PLACES),
  field: fc.array(boxes(16, 183), { minLength: 1, maxLength: 4 }),
  pieces: fc.array(
    fc.record({ kind: fc.constant('block'), box: boxes(0, 199), colour: between(0, 15) }),
    { maxLength: 3 },
  ),
});
const forOddHoles = (check) =>
  fc.assert(fc.property(oddHoles, check), { seed: 1, numRuns: sized(20, 120) });

describe('the floor is blue, and nothing else is', () => {
  test.each(CLASSIC.holes)('on $name', (hole) => {
    expect(faults(hole)).toEqual([]);
    expect(point(painted(hole), ...hole.cup)).toBe(WHITE);
  });

  test('on made-up holes', () => {
    forOddHoles((hole) => void expect(faults(hole)).toEqual([]));
  });

  test.each(PLACES)('on a field that leaves no room for boards, %s or flag', (scenery) => {
    const field = [[0, 16, 319, 183]];
    const hole = { name: '', tee: [9, 30], cup: [300, 170], field, pieces: [], scenery };
    expect(faults(hole)).toEqual([]);
  });
});

test('every pixel of the playground is painted, and none of the status rows', () => {
  forOddHoles((hole) => {
    const [onBlack, onWhite] = [0, 15].map((beneath) => toPixels(painted(hole, 99, beneath)));
    const playground = (pixels) => pixels.subarray(FIRST_PIXEL, END_PIXEL);
    const status = (pixels) =>
      new Set([...pixels.subarray(0, FIRST_PIXEL), ...pixels.subarray(END_PIXEL)]);
    expect(isSame(playground(onBlack), playground(onWhite))).toBe(true);
    expect([status(onBlack), status(onWhite)]).toEqual([new Set([0]), new Set([15])]);
  });
});

test.each([
  ['has a flag if there is land near it', [220, 40], true],
  ['has none if all the land is far away', [60, 100], false],
])('a further cup %s', (_, cup, hasFlag) => {
  const hole = { name: '', tee: [30, 30], cup: [220, 160], field: [[0, 16, 240, 183]], pieces: [] };
  const land = (it) => toPixels(painted(it)).filter((_, place) => place % 320 > 240);
  expect(isSame(land(hole), land({ ...hole, cups: [cup] }))).toBe(!hasFlag);
});

describe('the park', () => {
  const [hole] = CLASSIC.holes;

  test('differs from hole to hole, even round the same field', () => {
    const topRows = CLASSIC.holes.map(({ name }, index) =>
      toPixels(painted({ ...hole, name }, index + 1))
        .subarray(FIRST_PIXEL, 40 * 320)
        .join(''),
    );
    expect(new Set(topRows).size).toBe(18);
  });

  test('holds still when a block is put on the field', () => {
    const box = [150, 90, 170, 110];
    const before = toPixels(painted(hole));
    const after = toPixels(painted({ ...hole, pieces: [{ kind: 'block', box }] }));
    const changed = [...before.keys()].filter((place) => before[place] !== after[place]);
    expect(changed).toHaveLength(21 * 21);
    expect(changed.every((place) => covers(box, place % 320, Math.floor(place / 320)))).toBe(true);
  });

  test('is the scenery of a hole that names none', () => {
    expect(isSame(painted({ ...hole, scenery: 'park' }), painted(hole))).toBe(true);
  });
});

test.for(COURSE_1989.holes)(
  '$name is flat colour on black, with a line round its floor',
  (hole) => {
    const isFloor = (x, y) => hole.field.some((box) => covers(box, x, y));
    const NEAR = [-1, 0, 1];
    function expected(x, y) {
      const block = hole.pieces.findLast(({ box }) => covers(box, x, y));
      if (block) return block.colour;
      if (isFloor(x, y)) return BLUE;
      return NEAR.some((dx) => NEAR.some((dy) => isFloor(x + dx, y + dy))) ? LIGHT_BLUE : BLACK;
    }
    const pixels = toPixels(painted(hole, 1, GREY));
    const others = [];
    for (let place = FIRST_PIXEL; place < END_PIXEL; place++) {
      const [x, y] = [place % 320, Math.floor(place / 320)];
      if (pixels[place] !== expected(x, y)) others.push([x, y, pixels[place]]);
    }
    const isCup = ([x, y, colour]) =>
      colour === WHITE && Math.hypot(x - hole.cup[0], y - hole.cup[1]) < 5;
    expect(others.length).toBeGreaterThan(40);
    expect(others.filter((pixel) => !isCup(pixel))).toEqual([]);
  },
);
