import { describe, expect, test } from 'vitest';
import { course } from '../../../holes/course.ts';
import { checkedReplay, undo } from '../../../renderer/core/replay.ts';
import { MINIGOLF } from '../../../renderer/minigolf/referee.ts';
import { fresh, played } from '../core/rounds.ts';
import { block, lane } from './holes.ts';

/** Under rules 1, a 3 to the right drops through the wall. */
const HOLE = lane([block(100, 80, 100, 120)], { cup: [101, 100], par: 2 });
const AT_THE_WALL = { type: 'stroke', angle: 0, power: 3, tick: 0 };

const begun = (rules) =>
  fresh({ rules, course: course('Wall', [HOLE, HOLE]), players: [{ name: 'Ann' }] });

describe('a round that was stored under rules 1', () => {
  const stored = JSON.parse(JSON.stringify(played(begun(1), AT_THE_WALL)));

  test('replays to its score', () => {
    expect(checkedReplay(stored, MINIGOLF).value.end.scores).toEqual([[1, null]]);
  });

  test('undoes and resumes under the same rules, and stays version 1', () => {
    const again = played(undo(stored, MINIGOLF), AT_THE_WALL, AT_THE_WALL);
    expect(again).toMatchObject({ version: 1, rules: 1, scores: [[1, 1]], turn: null });
  });
});

test('a new round is rules 2, where the same stroke bounces', () => {
  const round = played(begun(MINIGOLF.rules), AT_THE_WALL);
  expect(round).toMatchObject({ version: 1, rules: 2, scores: [[null, null]] });
});

test('a round under rules that are yet to come is not replayed', () => {
  expect(checkedReplay(begun(3), MINIGOLF).problem).toMatchObject({ cause: 'otherRules' });
});
