import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { HoleSchema, MAX_PIECES } from '../../../../holes/hole.ts';
import { covers } from '../../../../holes/shape.ts';
import { explain } from '../../../../renderer/core/explain.ts';
import { add, copy, OFFERS, remove } from '../../../../renderer/editor/edits/add-and-remove.ts';
import { PAINT_BOX, repainted } from '../../../../renderer/editor/edits/colours.ts';
import { dialsOf } from '../../../../renderer/editor/edits/dials.ts';
import { boxOf, nameOf, partAt, partsOf } from '../../../../renderer/editor/edits/parts.ts';
import { grow, move, pullCorner, turn } from '../../../../renderer/editor/edits/reshape.ts';
import { STARTERS } from '../../../../renderer/editor/edits/starters.ts';
import { obstacleOn } from '../../../../renderer/minigolf/solver/playable.ts';
import { terrainOf } from '../../../../renderer/minigolf/terrain.ts';
import { BLOCK, LANE, laneWith, workOn } from '../fixtures.ts';

const PIPE = { kind: 'pipe', from: [60, 100], to: [120, 100] };
const atTee = (hole) => ({ hole, part: { type: 'tee' } });
const pieceIn = ({ hole }) => hole.pieces[0];

describe('choosing', () => {
  test('the parts are the tee, the cup, the pieces and the floors', () => {
    const hole = laneWith(BLOCK, PIPE);
    expect(partsOf(hole).map((part) => nameOf({ hole, part }))).toEqual([
      'Tee',
      'Cup',
      'Block',
      'Pipe',
      'Pipe exit',
      'Floor',
    ]);
  });

  test.each([
    [[42, 102], 'Tee'],
    [[85, 95], 'Block'],
    [[70, 110], 'Sand'],
    [[121, 99], 'Pipe exit'],
    [[150, 115], 'Floor'],
    [[200, 50], undefined],
  ])('a click at %j takes the %s', (at, name) => {
    const hole = laneWith({ kind: 'sand', box: [30, 80, 130, 120] }, BLOCK, PIPE);
    const part = partAt(hole, at);
    expect(part && nameOf({ hole, part })).toBe(name);
  });
});

describe('reshaping', () => {
  test('a move stops at the edge of the board, with the size and corners unchanged', () => {
    const work = workOn({ ...BLOCK, box: [80, 90, 99, 99, 4] });
    expect(boxOf(move(work, [-500, 500]))).toEqual([0, 174, 19, 183, 4]);
  });

  test('each end of a pipe moves alone', () => {
    const exit = { hole: laneWith(PIPE), part: { type: 'piece', index: 0, handle: 1 } };
    expect(pieceIn(move(exit, [4, -4]))).toEqual({ ...PIPE, to: [124, 96] });
  });

  test('a box grows the other way at the edge, and never shrinks to nothing', () => {
    const work = workOn({ ...BLOCK, box: [300, 90, 319, 99] });
    expect(boxOf(grow(work, [4, -100]))).toEqual([296, 90, 319, 93]);
  });

  test('pulling a corner leaves the opposite one where it is', () => {
    expect(boxOf(pullCorner(workOn(BLOCK), [-1, -1], [-500, 500]))).toEqual([0, 96, 99, 99]);
  });

  test('a turn takes the fall and the door with it, and four come full circle', () => {
    const slope = workOn({ kind: 'slope', box: [80, 90, 100, 99], down: 0 });
    expect(pieceIn(turn(slope))).toEqual({ kind: 'slope', box: [85, 85, 94, 105], down: 270 });
    expect(turn(turn(turn(turn(slope))))).toEqual(slope);
    const windmill = workOn({ kind: 'windmill', box: [80, 80, 99, 119], period: 240 });
    expect(pieceIn(turn(windmill)).way).toBe('y');
  });
});

describe('adding and removing', () => {
  test.each(OFFERS)('a new $kind leaves every starting shape playable', ({ kind, name }) => {
    for (const starter of STARTERS) {
      const { hole, part } = add(atTee(starter), kind).value;
      expect(nameOf({ hole, part })).toBe(name);
      expect(obstacleOn(terrainOf(v.parse(HoleSchema, hole), 'plain'))).toBeUndefined();
    }
  });

  test('a second piece finds a place of its own', () => {
    const first = add(atTee(STARTERS[0]), 'block').value;
    expect(boxOf(add(first, 'block').value)[2]).toBeLessThan(boxOf(first)[0]);
  });

  test('on a crowded hole, a new piece still keeps off the tee and the cup', () => {
    let work = atTee(LANE);
    for (let count = 0; count < 8; count++) {
      work = add(work, 'roulette').value;
      expect([LANE.tee, LANE.cup].filter((at) => covers(boxOf(work), ...at))).toEqual([]);
    }
  });

  test('a full hole takes no more', () => {
    const full = { ...workOn(BLOCK), hole: laneWith(...Array(MAX_PIECES).fill(BLOCK)) };
    const refusals = [add(full, 'bear'), copy(full)].map(({ problem }) => explain(problem));
    expect(refusals).toEqual(Array(2).fill('A hole has room for 200 pieces.'));
  });

  test('the tee and the last floor stay', () => {
    expect(explain(remove(atTee(LANE)).problem)).toBe('Every hole has one tee.');
    expect(explain(remove({ hole: LANE, part: { type: 'floor', index: 0 } }).problem)).toBe(
      'A hole needs some floor.',
    );
  });
});

describe('settings', () => {
  test.each([
    ['block', ['Corners']],
    ['slope', ['Way', 'Grade', 'Corners']],
    ['bowl', ['Grade']],
    ['ramp', ['Way']],
    ['pipe', ['Way out']],
    ['windmill', ['Speed', 'Door', 'Start']],
    ['drawbridge', ['Speed', 'Deck', 'Start']],
    ['bear', ['Speed', 'Start']],
  ])('every choice on the dials of a %s is valid, and reads back', (kind, labels) => {
    let work = add(atTee(LANE), kind).value;
    expect(dialsOf(work).map(({ label }) => label)).toEqual(labels);
    for (const index of labels.keys()) {
      for (let turns = 0; turns < 7; turns++) {
        const { word, turned } = dialsOf(work)[index];
        work = turned(1);
        expect(v.is(HoleSchema, work.hole)).toBe(true);
        expect(dialsOf(work)[index].word).not.toBe(word);
        expect(dialsOf(dialsOf(work)[index].turned(-1))[index].word).toBe(word);
      }
    }
  });

  const BEAR = { kind: 'bear', box: [80, 80, 99, 119], period: 240 };
  const dialOf = (work, label) => dialsOf(work).find((dial) => dial.label === label);

  test('a piece that starts opposite stays so at every speed', () => {
    let work = workOn({ ...BEAR, phase: 360 });
    for (let turns = 0; turns < 6; turns++) {
      work = dialOf(work, 'Speed').turned(1);
      expect(pieceIn(work).phase).toBe(pieceIn(work).period / 2);
      expect(dialOf(work, 'Start').word).toBe('Opposite');
    }
  });

  test('early is ahead of the clock, late is behind it, and on time is left out', () => {
    const { turned } = dialOf(workOn(BEAR), 'Start');
    expect([1, -1].map((step) => pieceIn(turned(step)).phase)).toEqual([40, 200]);
    expect(pieceIn(dialOf(turned(1), 'Start').turned(-1))).toEqual(BEAR);
  });

  test('a period from a file may have room for only two starts', () => {
    const once = dialOf(workOn({ ...BEAR, period: 2 }), 'Start').turned(1);
    const twice = dialOf(once, 'Start').turned(1);
    expect([pieceIn(once).phase, pieceIn(twice).phase]).toEqual([1, undefined]);
  });

  test('paint goes on the chosen piece, or else on the boards', () => {
    expect(pieceIn(repainted(workOn(BLOCK), 1)).colour).toBe(PAINT_BOX[1].colour);
    expect(repainted(atTee(LANE), -1).hole.colour).toBe(PAINT_BOX.at(-1).colour);
  });
});
