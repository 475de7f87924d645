import { describe, expect, test } from 'vitest';
import { praise } from '../../../renderer/clubhouse/cards/praise.ts';
import { explain } from '../../../renderer/core/explain.ts';
import { replay, undo, verifyRound } from '../../../renderer/core/replay.ts';
import { scorecardOf } from '../../../renderer/core/scorecard.ts';
import { addSeat } from '../../../renderer/core/start-round.ts';
import { MINIGOLF } from '../../../renderer/minigolf/referee.ts';
import { finished } from '../../electron/store/fixtures.ts';
import { fresh, PICK_UP, played, SINK, SPLASH, TAP } from './rounds.ts';

const limited = (limit) => fresh({ house: { limit, lipOut: false, team: false } });
const firstScore = (round) => round.scores[0][0];

describe('turns and scores', () => {
  test('each player plays the hole out, and then the next', () => {
    expect(played(fresh(), TAP).turn).toEqual({ hole: 0, seat: 0, strokes: 1, ball: [52, 100] });
    expect(played(fresh(), TAP, SINK).turn).toEqual({ hole: 0, seat: 1, strokes: 0, ball: null });
    expect(played(fresh(), TAP, SINK, SINK)).toMatchObject({
      turn: { hole: 1, seat: 0 },
      scores: [
        [2, null, null],
        [1, null, null],
      ],
    });
    expect(played(fresh(), ...Array(6).fill(SINK)).turn).toBeNull();
  });

  test('the last stroke is played, and a miss scores the limit', () => {
    expect(firstScore(played(fresh(), ...Array(6).fill(TAP)))).toBeNull();
    expect(firstScore(played(fresh(), ...Array(7).fill(TAP)))).toBe(7);
    expect(firstScore(played(limited(null), ...Array(12).fill(TAP), SINK))).toBe(13);
  });

  test('water adds a stroke, but never past the limit', () => {
    expect(firstScore(played(fresh(), SPLASH, SINK))).toBe(3);
    expect(firstScore(played(fresh(), SPLASH, SPLASH, SPLASH, SPLASH))).toBe(7);
  });

  test.for([
    [7, 1, 7],
    [10, 1, 10],
    [null, 1, 10],
    [null, 12, 13],
  ])('with limit %s, picking up after %i scores %i', ([limit, taps, score]) => {
    expect(firstScore(played(limited(limit), ...Array(taps).fill(TAP), PICK_UP))).toBe(score);
  });
});

describe('between holes', () => {
  const afterOne = played(fresh(), SINK, SINK);

  test('one player joins and another leaves', () => {
    const round = played(
      addSeat(afterOne, { name: 'Cy' }),
      { type: 'join', seat: 2 },
      { type: 'leave', seat: 0 },
      SINK,
      TAP,
      SINK,
    );
    expect(round.scores).toEqual([
      [1, null, null],
      [1, 1, null],
      [null, 2, null],
    ]);
    expect(replay(round, MINIGOLF).value.end).toEqual(round);
  });

  test('everyone can finish', () => expect(played(afterOne, { type: 'finish' }).turn).toBeNull());

  test('nobody joins, leaves or finishes in mid-hole, and somebody stays', () => {
    expect(() => played(afterOne, TAP, { type: 'leave', seat: 1 })).toThrow(/seatChangeInMidHole/);
    expect(() => played(afterOne, SINK, { type: 'finish' })).toThrow(/finishInMidHole/);
    expect(() => played(afterOne, { type: 'leave', seat: 0 }, { type: 'leave', seat: 1 })).toThrow(
      /lastPlayerLeaving/,
    );
  });
});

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

  test('has nothing to take at the start, at the end, or under other rules', () => {
    for (const round of [
      fresh(),
      played(fresh(), ...Array(6).fill(SINK)),
      { ...played(fresh(), TAP), rules: 0 },
    ]) {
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

test.for([
  [[1, 7, 7], 'A hole in one!'],
  [[2, 2, 3], '2 under par!'],
  [[2, 7, 7], 'Beat par on 1 hole!'],
  [[7, 7, 4], 'Best of all on hole 3!'],
  [[3, 3, 7], 'Made par on 2 holes!'],
  [[7, 7, 6], 'A strong second half!'],
  [[7, 7, 7], 'Played 3 whole holes!'],
  [[null, null, null], 'Came along to play!'],
])('scores of %j earn "%s"', ([scores, words]) => {
  const card = scorecardOf(finished({ scores: [scores, [3, 3, 5]] }));
  expect(praise(card, card.players[0])).toBe(words);
});
