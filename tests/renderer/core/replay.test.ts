import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { BIG_GOLF } from '../../../renderer/big-golf/rules/referee.ts';
import { explain } from '../../../renderer/core/explain.ts';
import { readDocument } from '../../../renderer/core/read-document.ts';
import { replay, undo, verifyRound } from '../../../renderer/core/replay.ts';
import { ROUND_FILE } from '../../../renderer/core/round.ts';
import { MINIGOLF } from '../../../renderer/minigolf/referee.ts';
import { fresh, played, SINK, TAP } from './rounds.ts';

const firstScore = (round) => round.scores[0][0];

describe('undo', () => {
  test('takes back one stroke at a time, across holes, and marks whose they were', () => {
    const once = undo(played(fresh(), TAP, SINK, SINK), MINIGOLF);
    expect(once).toMatchObject({ turn: { hole: 0, seat: 1 }, marks: [{ seat: 1, mark: 'undo' }] });
    const twice = undo(once, MINIGOLF);
    expect([twice.turn, firstScore(twice), twice.marks.length]).toEqual([
      played(fresh(), TAP).turn,
      null,
      2,
    ]);
    expect(verifyRound(played(twice, SINK), MINIGOLF).ok).toBe(true);
  });

  test("goes back over a rival's strokes to a person's", () => {
    const round = played(
      fresh({ players: [{ name: 'Ann' }, { name: 'Robo', rival: 'strong' }] }),
      SINK,
      TAP,
      SINK,
    );
    expect(undo(round, MINIGOLF).turn).toEqual(fresh().turn);
  });

  test('has nothing to take at the start, or under other rules', () => {
    for (const round of [fresh(), { ...played(fresh(), TAP), rules: 0 }]) {
      expect(undo(round, MINIGOLF)).toBeUndefined();
    }
  });
});

describe('a round from a file', () => {
  const round = played(fresh(), TAP, SINK, SINK);
  const messageFor = (changes) => explain(verifyRound({ ...round, ...changes }, MINIGOLF).problem);

  test('is refused by cause when its actions do not give its scores', () => {
    expect(
      messageFor({
        scores: [
          [1, null, null],
          [1, null, null],
        ],
      }),
    ).toBe('hole 1, Ann: the score is 1, but the actions give 2');
    expect(messageFor({ actions: [{ ...TAP, power: 10 }] })).toBe(
      'action 1: power: should be a whole number from 1 to 9, not 10',
    );
    expect(messageFor({ actions: Array(7).fill(SINK) })).toBe('action 7: the round is over');
    expect(messageFor({ course: { name: 'Yard', holes: [{ name: 'A', par: 2 }] } })).toBe(
      'course, hole 1, tee: is missing',
    );
  });

  test('under older rules keeps its scores, and goes on from its stored ball', () => {
    const old = {
      ...round,
      rules: 0,
      actions: [],
      turn: { hole: 1, seat: 0, strokes: 3, ball: [270, 100] },
    };
    expect(verifyRound(old, MINIGOLF).ok).toBe(true);
    expect(played(old, TAP).scores[0]).toEqual([2, 4, null]);
  });
});

// Between them they hold every kind of action and of piece. If one stops replaying, the rules have
// changed, and need a new version.
test.for([
  ['mini-golf-round.json', MINIGOLF],
  ['big-golf-round.json', BIG_GOLF],
])('%s opens, and replays to what it stored', ([name, referee]) => {
  const { value: round } = readDocument(
    ROUND_FILE,
    readFileSync(new URL(`../../samples/v1/${name}`, import.meta.url)),
  );
  expect(round.actions.length).toBeGreaterThan(50);
  expect(replay(round, referee).value.end).toEqual(round);
});
