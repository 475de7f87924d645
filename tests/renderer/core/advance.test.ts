import { describe, expect, test } from 'vitest';
import { replay } from '../../../renderer/core/replay.ts';
import { addSeat } from '../../../renderer/core/start-round.ts';
import { MINIGOLF } from '../../../renderer/minigolf/referee.ts';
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
