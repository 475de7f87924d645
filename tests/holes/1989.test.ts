import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { COURSE_1989 } from '../../holes/1989.ts';
import { CourseSchema, courseText } from '../../holes/course.ts';
import { GENERATORS } from '../../holes/hole.ts';
import { covers, forEachRow } from '../../holes/shape.ts';
import { startRound } from '../../renderer/core/start-round.ts';
import { bearing } from '../../renderer/minigolf/angles.ts';
import { aimRoute } from '../../renderer/minigolf/screens/aim-screen.ts';
import { POWERS } from '../../renderer/minigolf/stroke.ts';
import { terrainOf } from '../../renderer/minigolf/terrain.ts';
import { land } from '../../renderer/minigolf/trace.ts';
import { BLUE, GREY, LIGHT_BLUE, WHITE, YELLOW } from '../../renderer/tandy/palette.ts';

const { holes } = COURSE_1989;
const [generic, made] = [holes.slice(0, 3), holes.slice(3)];
const blocks = holes.flatMap(({ pieces }) => pieces);

/** Its floor as rows of text, the same however the hole is mirrored. */
function outlineOf({ field }) {
  const rows = Array.from({ length: 200 }, () => Array(320).fill(' '));
  for (const box of field) forEachRow(box, (left, right, y) => rows[y].fill('#', left, right + 1));
  const mirrored = rows.map((row) => row.toReversed());
  return [rows, rows.toReversed(), mirrored, mirrored.toReversed()]
    .map((picture) => picture.map((row) => row.join('')).join('\n'))
    .sort()[0];
}

/** Whether a square that reaches so far from its middle can be slid from the tee to cover the cup. */
function canSlide({ field, pieces, tee, cup }, reach) {
  const floor = new Uint8Array(320 * 200);
  const lay = (box, value) =>
    forEachRow(box, (left, right, y) => floor.fill(value, y * 320 + left, y * 320 + right + 1));
  for (const box of field) lay(box, 1);
  for (const { box } of pieces) lay(box, 0);
  const side = Array.from({ length: 2 * reach + 1 }, (_, index) => index - reach);
  const places = new Set([tee[1] * 320 + tee[0]]);
  for (const place of places) {
    for (const [step, sideways] of [
      [1, 320],
      [-1, 320],
      [320, 1],
      [-320, 1],
    ]) {
      if (side.every((by) => floor[place + step * (reach + 1) + sideways * by]))
        places.add(place + step);
    }
  }
  return side.some((dx) => side.some((dy) => places.has((cup[1] + dy) * 320 + cup[0] + dx)));
}

const drops = (hole, angle) =>
  POWERS.some(
    (power) =>
      land(terrainOf(hole, 'plain'), hole.tee, { angle, power, tick: 0 }).outcome === 'holed',
  );

describe('the course 1989', () => {
  test('is a valid course file of eighteen holes, with no scenery and no lip-outs', () => {
    expect(v.parse(CourseSchema, JSON.parse(courseText(COURSE_1989)))).toEqual(COURSE_1989);
    expect(holes.map(({ scenery }) => scenery)).toEqual(Array(18).fill('none'));
    expect(COURSE_1989).toMatchObject({ name: '1989', version: 2, lipOut: false });
  });

  test('gives each hole its own name, short enough for the status row', () => {
    expect(new Set(holes.map(({ name }) => name)).size).toBe(18);
    expect(holes.filter(({ name }) => name.length > 16)).toEqual([]);
  });

  test('begins with three generic holes, and makes five more from each', () => {
    expect(generic.map(({ generator }) => generator)).toEqual(GENERATORS);
    const outlines = made.map(outlineOf);
    for (const original of generic) {
      const outline = outlineOf(original);
      const family = made.filter((_, index) => outlines[index] === outline);
      expect(family).toHaveLength(5);
      for (const { pieces } of family)
        expect(pieces.length).toBeGreaterThan(original.pieces.length);
    }
  });

  test('has only blocks, in many colours, none like the floor, its edge, the ball or the cup', () => {
    expect(new Set(blocks.map(({ kind }) => kind))).toEqual(new Set(['block']));
    const colours = new Set(blocks.map(({ colour }) => colour));
    expect(colours.size).toBeGreaterThanOrEqual(8);
    expect([BLUE, LIGHT_BLUE, YELLOW, WHITE, GREY].filter((taken) => colours.has(taken))).toEqual(
      [],
    );
  });

  test('keeps every block on its fairway', () => {
    const astray = holes.filter(({ field, pieces }) =>
      pieces.some(({ box: [left, top, right, bottom] }) =>
        [left, right].some((x) =>
          [top, bottom].some((y) => !field.some((box) => covers(box, x, y))),
        ),
      ),
    );
    expect(astray.map(({ name }) => name)).toEqual([]);
  });

  test('has a rounded corner here and there, and mostly square ones', () => {
    const rounded = holes.filter(({ field, pieces }) =>
      [...field, ...pieces.map(({ box }) => box)].some(([, , , , radius]) => radius > 0),
    );
    expect(rounded.length).toBeGreaterThan(2);
    expect(rounded.length).toBeLessThan(9);
  });

  test('has pars of 2, 3 and 4, and is harder coming in than going out', () => {
    expect(new Set(holes.map(({ par }) => par))).toEqual(new Set([2, 3, 4]));
    const parOf = (nine) => nine.reduce((total, { par }) => total + par, 0);
    expect(parOf(holes.slice(9))).toBeGreaterThan(parOf(holes.slice(0, 9)));
  });

  test.for(holes)('$name has a way to the cup that is four balls wide', (hole) => {
    expect(canSlide(hole, 10)).toBe(true);
  });

  test.for(holes)('$name is not aced without aiming', (hole) => {
    const course = { ...COURSE_1989, holes: [hole] };
    const round = startRound({ game: 'minigolf', rules: 1, course, players: [{ name: 'Ann' }] });
    const unaimed = [
      aimRoute(round, round.turn, 0).aim.angle,
      bearing(hole.tee, hole.cup),
      ...[0, 45, 90, 135, 180, 225, 270, 315],
    ];
    expect(unaimed.filter((angle) => drops(hole, angle))).toEqual([]);
  });

  test('every hole can be aced by a bank shot', () => {
    const angles = [...Array(360).keys()];
    expect(holes.filter((hole) => !angles.some((angle) => drops(hole, angle)))).toEqual([]);
  });
});
