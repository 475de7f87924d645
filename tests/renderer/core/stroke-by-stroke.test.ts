import { describe, expect, test } from 'vitest';
import { course } from '../../../holes/course.ts';
import { isBetweenHoles, outcomeOf } from '../../../renderer/core/advance.ts';
import { createRandom, pick } from '../../../renderer/core/random.ts';
import { checkShape } from '../../../renderer/core/read-document.ts';
import { replay, undo } from '../../../renderer/core/replay.ts';
import { ballsIn, MODES, RoundSchema } from '../../../renderer/core/round.ts';
import { numbered } from '../../../renderer/core/start-round.ts';
import { MINIGOLF } from '../../../renderer/minigolf/referee.ts';
import { sized } from '../../soak.ts';
import { anyStroke, lane } from '../minigolf/holes.ts';
import { fresh, PICK_UP, played, SINK, SPLASH, TAP } from './rounds.ts';

const named = (...names) => names.map((name) => (typeof name === 'string' ? { name } : name));
const THREE = named('Ann', 'Ben', 'Cy');
const hit = (angle, power) => ({ type: 'stroke', angle, power, tick: 0 });
const order = ({ turn }) => ballsIn(turn).map(({ seat }) => seat);
const ballOf = ({ turn }, seat) => ballsIn(turn).find((ball) => ball.seat === seat);
const firstScores = ({ scores }) => scores.map(([score]) => score);

describe('All together', () => {
  const round = fresh({ mode: 'together', players: THREE });

  test('those still on the hole take a stroke each in turn, through each other', () => {
    const turns = [[], [TAP], [TAP, SINK], [TAP, SINK, TAP], [TAP, SINK, TAP, TAP]];
    expect(turns.map((moves) => order(played(round, ...moves)).join(''))).toEqual([
      '012',
      '120',
      '20',
      '02',
      '20',
    ]);
    expect(ballOf(played(round, TAP, SINK), 0)).toEqual({ seat: 0, strokes: 1, ball: [52, 100] });
  });

  test("the last hole's best opens, ties stay as they were, and lots of help goes last", () => {
    const second = played(round, TAP, TAP, SINK, SINK, SINK);
    expect([firstScores(second), order(second)]).toEqual([
      [2, 2, 1],
      [2, 0, 1],
    ]);
    expect(order(played(second, SINK, SINK, SINK))).toEqual([2, 0, 1]);

    const helped = fresh({ mode: 'together', players: named({ name: 'Al', help: 'lots' }, 'Bo') });
    expect([order(helped), order(played(helped, PICK_UP, SINK))]).toEqual([
      [1, 0],
      [1, 0],
    ]);
  });

  test('a hole has begun once anybody has struck', () => {
    expect([round, played(round, TAP)].map(isBetweenHoles)).toEqual([true, false]);
  });
});

test('Best goes first orders One at a time by the last hole', () => {
  const round = fresh({ players: THREE, house: { limit: 7, bestFirst: true } });
  const second = played(round, PICK_UP, TAP, SINK, SINK);
  const seats = [[], [TAP], [SINK], [SINK, SINK]].map(
    (moves) => played(second, ...moves).turn.seat,
  );
  expect(seats).toEqual([2, 2, 1, 0]);
});

describe('Bumper balls', () => {
  const round = fresh({ mode: 'knocks', players: THREE });

  test('a ball is knocked once between its own turns', () => {
    const once = played(round, hit(0, 2), hit(0, 3));
    expect(ballOf(once, 0)).toEqual({ seat: 0, strokes: 1, ball: [152, 100], wasKnocked: true });
    // Cy knocks Ben on through Ann.
    const twice = played(once, hit(0, 4));
    expect([0, 1].map((seat) => ballOf(twice, seat).ball[0])).toEqual([152, 236]);
    expect(ballOf(played(twice, TAP), 0).wasKnocked).toBeUndefined();
  });

  test('knocked into the cup, it scores the strokes that it has, and the round remembers how', () => {
    const after = played(round, hit(0, 2), SINK);
    expect([firstScores(after), order(after)]).toEqual([
      [1, null, null],
      [2, 1],
    ]);
    expect(after.knockedIn).toEqual([{ seat: 0, hole: 0 }]);
    expect(undo(after, MINIGOLF).knockedIn).toBeUndefined();
  });

  test('lots of help, as at the tee, neither knocks nor is knocked', () => {
    const [lots, none] = ['lots', 'none'].map((help) => ({ type: 'help', help }));
    const pair = fresh({ mode: 'knocks' });
    const isKnocked = (...moves) =>
      ballsIn(played(pair, ...moves).turn).some((it) => it.wasKnocked);
    expect(isKnocked(hit(0, 2), hit(0, 3))).toBe(true);
    expect(isKnocked(lots, TAP, hit(0, 3))).toBe(false);
    expect(isKnocked(hit(0, 2), lots, hit(0, 3))).toBe(false);
    expect(isKnocked(lots, TAP, hit(0, 3), none, hit(0, 3))).toBe(false);
    expect(isKnocked(hit(0, 2), TAP, TAP, lots, hit(0, 3))).toBe(true);
  });
});

describe('One team', () => {
  const round = fresh({ mode: 'team', players: THREE });

  test("all play on from the nearest ball, but never the same player's twice running", () => {
    const first = played(round, TAP, hit(0, 3), hit(0, 2));
    expect(ballsIn(first.turn)).toEqual(
      [0, 1, 2].map((seat) => ({ seat, strokes: 1, ball: [148, 100] })),
    );
    const second = played(first, TAP, hit(0, 3), hit(180, 1));
    expect(second.turn).toMatchObject({ chosen: 0, strokes: 2, ball: [160, 100] });
    expect(played(second, TAP, hit(0, 3), hit(0, 2)).turn.chosen).toBe(1);
  });

  test('nearest is by the walk, and not as the crow flies', () => {
    const wall = { kind: 'block', box: [60, 50, 64, 130] };
    const holes = [lane([wall], { cup: [80, 100], par: 3 })];
    const walled = fresh({ mode: 'team', course: course('Wall', holes) });
    expect(played(walled, TAP, hit(290, 2)).turn.chosen).toBe(1);
  });

  test('any ball in the cup ends the hole at once, and each member has the score', () => {
    const after = played(round, TAP, hit(0, 2), TAP, TAP, SINK);
    expect([firstScores(after), after.turn.hole]).toEqual([[2, 2, 2], 1]);
  });

  test('a splash costs the team only if there is no other ball to take', () => {
    expect(played(round, SPLASH, hit(180, 1), SPLASH).turn).toMatchObject({
      chosen: 1,
      strokes: 1,
    });
    expect(played(round, SPLASH, SPLASH, SPLASH).turn.strokes).toBe(2);
  });

  test('everybody has their try at the last stroke', () => {
    const lastTry = played(round, ...Array(20).fill(TAP));
    expect(lastTry.turn).toMatchObject({ hole: 0, seat: 2, strokes: 6 });
    expect(firstScores(played(lastTry, TAP))).toEqual([7, 7, 7]);
  });

  test('a team of one plays on from its own ball, and picking up is for all', () => {
    const lone = fresh({ mode: 'team', players: named('Ann') });
    expect(played(lone, TAP, TAP).turn).toMatchObject({ strokes: 2, ball: [64, 100] });
    expect(firstScores(played(round, TAP, PICK_UP))).toEqual([7, 7, 7]);
  });
});

test('a round is version 1 unless an older game would misread it', () => {
  const old = [{}, { mode: 'single' }, numbered([4, 5, 6])];
  const newer = [
    { mode: 'together' },
    numbered([3, 7, 12]),
    { ...numbered([4, 5, 6, 7]), holesToCome: 1 },
    { house: { limit: 7, bestFirst: true } },
    { players: [{ name: 'Ann', headStart: 5 }] },
  ];
  expect(old.map((setUp) => fresh(setUp).version)).toEqual([1, 1, 1]);
  expect(newer.map((setUp) => fresh(setUp).version)).toEqual([2, 2, 2, 2, 2]);
});

test('a ball is put down only in practice, and only where it can lie', () => {
  const place = (round, ball) => outcomeOf(round, { type: 'place', ball }, MINIGOLF);
  const practice = played(fresh({ practice: true }), TAP);
  expect(place(practice, [200, 120]).value.turn).toMatchObject({ strokes: 0, ball: [200, 120] });
  expect(place(fresh(), [200, 120]).problem.cause).toBe('placingInPlay');
  for (const ball of ['100 60', '5 5', '280 100', '100.5 100', '420 99'])
    expect(place(practice, ball.split(' ').map(Number)).problem.cause).toBe('cannotLieThere');
});

test.for(MODES)('in %s, any play can be stored, resumed, replayed and undone', (mode) => {
  for (let seed = 0; seed < sized(3, 80); seed++) {
    const random = createRandom(seed);
    const players = Array.from({ length: 1 + (seed % 8) }, (_, seat) => ({
      name: `P${seat}`,
      help: pick(random, ['none', 'none', 'lots']),
    }));
    let round = fresh({ mode, players });
    while (round.turn) {
      const before = round;
      const seat = Math.floor(random() * players.length);
      const changeSeat = { type: round.away.includes(seat) ? 'join' : 'leave', seat };
      if (random() < 0.3 && outcomeOf(round, changeSeat, MINIGOLF).ok) {
        round = played(round, changeSeat);
        continue;
      }
      const moved = played(
        round,
        random() < 0.03 ? PICK_UP : { type: 'stroke', ...anyStroke(random) },
      );
      round = checkShape(RoundSchema, JSON.parse(JSON.stringify(moved))).value;
      expect(round).toEqual(moved);
      if (random() > 0.1) continue;
      round = undo(round, MINIGOLF);
      expect([round.turn, round.scores]).toEqual([before.turn, before.scores]);
    }
    expect(replay(round, MINIGOLF).value.end).toEqual(round);
    expect(Math.max(...round.scores.flat())).toBeLessThanOrEqual(7);
  }
});
