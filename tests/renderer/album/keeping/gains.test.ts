import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { course } from '../../../../holes/course.ts';
import { withRounds } from '../../../../renderer/album/keeping/gains.ts';
import { SPORTS } from '../../../../renderer/app/sports.ts';
import { AlbumSchema, honourOn, pageOf } from '../../../../renderer/core/album.ts';
import { holeKey, takesOfHonour, wasHelped } from '../../../../renderer/core/honours.ts';
import { EMPTY_ROSTER } from '../../../../renderer/core/player.ts';
import { judgeTake } from '../../../../renderer/core/referee.ts';
import { undo } from '../../../../renderer/core/replay.ts';
import { starsWon } from '../../../../renderer/core/stars.ts';
import { MINIGOLF } from '../../../../renderer/minigolf/referee.ts';
import { simulatedRound } from '../../../../scripts/bench/simulated-round.ts';
import { ANN, BEN } from '../../../electron/store/fixtures.ts';
import { fresh, PICK_UP, played, SINK, SPLASH, TAP } from '../../core/rounds.ts';
import { lane } from '../../minigolf/holes.ts';

const alone = (changes = {}) => fresh({ source: 'classic', players: [ANN], ...changes });
const pair = (changes = {}) => alone({ players: [ANN, BEN], ...changes });
const undone = (round) => undo(round, MINIGOLF);
const starsOf = (round, id = 'ann') => pageOf(withRounds({}, [round], SPORTS), id).stars.classic;
const honourIn = (round) => honourOn(withRounds({}, [round], SPORTS), round.course, 0);
const hit = (angle, power) => ({ type: 'stroke', angle, power, tick: 0 });

/** Ann stops just short of the cup, and Ben knocks her in. */
function knockedIn() {
  const holes = [lane([], { cup: [244, 100], par: 3 })];
  return played(pair({ mode: 'knocks', course: course('Yard', holes) }), hit(0, 4), SINK);
}

describe('stars', () => {
  test.for([
    ['under par', played(alone(), SINK), 3],
    ['par', played(alone(), TAP, SINK), 2],
    ['over par', played(alone(), TAP, TAP, SINK), 1],
    ['a penalty', played(alone(), SPLASH, SINK), 1],
    ['being helped in at the limit', played(alone(), ...Array(7).fill(TAP)), 1],
    ['picking up', played(alone(), PICK_UP), 0],
    ['an ace after an undo', played(undone(played(alone(), TAP)), SINK), 1],
    [
      'an ace with lots of help and the caddie',
      played(alone({ players: [{ ...ANN, help: 'lots' }] }), { type: 'caddie' }, SINK),
      3,
    ],
    ['being knocked in under par', knockedIn(), 1],
    ["a team-mate's ace", played(pair({ mode: 'team' }), TAP, SINK), 3],
    [
      "a team-mate's ace after their undo",
      played(undone(played(pair({ mode: 'team' }), TAP, SPLASH)), SINK),
      1,
    ],
  ])('for %s are the same in the album as at the cup', ([, round, stars]) => {
    expect([starsOf(round)?.[0] ?? 0, starsWon(round, MINIGOLF, 0, 0)]).toEqual([stars, stars]);
  });

  test("an undo costs only its own hole, and only its own player's", () => {
    const round = played(undone(played(pair(), SINK, SINK, TAP)), SINK, SINK, SINK, SINK);
    expect([starsOf(round), starsOf(round, 'ben')]).toEqual([
      [3, 1, 3],
      [3, 3, 3],
    ]);
  });

  test('go to each hole by its number on the course', () => {
    const round = played(alone({ holeNumbers: [5, 2, 1_000_000_000] }), SINK, TAP, SINK, SINK);
    expect(starsOf(round)).toEqual([0, 2, 0, 0, 3]);
  });

  test.for([
    ['practice', { practice: true }],
    ['a numbered course', { source: 'tour:7' }],
    ["a family's course", { source: 'own:yard' }],
    ['a guest', { players: [{ name: 'Gran' }] }],
    ['a rival', { players: [{ ...ANN, rival: 'strong' }] }],
  ])('are not for %s', ([, changes]) => {
    const round = played(alone(changes), SINK);
    const pages = Object.values(withRounds({}, [round], SPORTS).pages);
    expect(pages.flatMap(({ stars }) => Object.keys(stars))).toEqual([]);
    expect(starsWon(round, MINIGOLF, 0, 0)).toBeUndefined();
  });

  // tests/holes shows the same of mini golf.
  test.for([1, 2, 3, 4, 5, 6, 7, 8, 9])('can all be won on hole %d of big golf', (number) => {
    const winsAll = (seed) => {
      const round = simulatedRound({ source: 'links', players: [ANN], seed }, [number]);
      return starsWon(round, SPORTS.links.referee, 0, 0) === 3;
    };
    expect([...Array(200).keys()].some(winsAll)).toBe(true);
  });

  test('come from the scores of a round that cannot be played again', () => {
    const round = { ...played(pair(), SINK, TAP, SINK), rules: 99 };
    expect([starsOf(round), starsOf(round, 'ben'), honourIn(round)]).toEqual([[3], [2], undefined]);
    expect(starsOf({ ...round, marks: [{ seat: 0, mark: 'undo' }] })).toEqual([1]);
  });
});

test('a round that cannot be played again stays unread, and holds up no other', () => {
  const [good, later, broken] = [1, 2, 3].map((seed) => ({
    ...played(alone({ id: `r${seed}`, seed, firstHole: 3 * seed - 2 }), SINK, SINK, SINK),
    rules: seed === 2 ? 99 : 1,
  }));
  function rule(round, ...rest) {
    if (round.id === broken.id) throw new Error('A bug');
    return MINIGOLF.rule(round, ...rest);
  }
  const sports = { minigolf: { referee: { ...MINIGOLF, rule } } };
  expect(withRounds({}, [broken, later, good], sports)).toMatchObject({
    pages: { ann: { stars: { classic: Array(9).fill(3) } } },
    rounds: [good.id],
  });
});

describe('a sticker', () => {
  const dated = (id, month, changes) =>
    alone({ id, startedAt: `2026-${month}-01T12:00:00.000Z`, ...changes });
  const stickersOf = (...rounds) => withRounds({}, rounds, SPORTS).pages.ann.stickers;

  test('belongs to the first round that won it, in whichever order they are read', () => {
    const [june, july] = [played(dated('a', '06'), SPLASH), played(dated('b', '07'), SPLASH)];
    const won = { round: 'a', time: Date.UTC(2026, 5, 1, 12) };
    expect([stickersOf(june, july).splash, stickersOf(july, june).splash]).toEqual([won, won]);
  });

  test('for a whole page belongs to the round that filled it', () => {
    const rounds = [1, 4, 7, 10, 13, 16, 1].map((firstHole, index) =>
      played(dated(`r${index}`, `0${index + 1}`, { firstHole }), SINK, SINK, SINK),
    );
    expect(stickersOf(...rounds.slice(0, 5)).wholeCourse).toBeUndefined();
    expect(stickersOf(...rounds).wholeCourse.round).toBe('r5');
  });
});

describe('an honour', () => {
  test('goes to the best score, and in a tie to whoever holed out first', () => {
    expect(honourIn(played(pair(), TAP, SINK, SINK))).toMatchObject({
      holder: { id: 'ben' },
      score: 1,
    });
    expect(honourIn(played(pair(), SINK, SINK)).holder.id).toBe('ann');
  });

  test('stands against a later tie, in whichever order the rounds are read', () => {
    const first = played(alone(), TAP, SINK);
    const later = { id: 'a', startedAt: '2026-08-01T12:00:00.000Z', players: [BEN] };
    const holder = (...rounds) =>
      honourOn(withRounds({}, rounds, SPORTS), first.course, 0).holder.id;
    const [tie, better] = [played(alone(later), TAP, SINK), played(alone(later), SINK)];
    expect([holder(first, tie), holder(tie, first), holder(better, first)]).toEqual([
      'ann',
      'ann',
      'ben',
    ]);
  });

  test.for([
    ['picking up', played(alone(), PICK_UP)],
    ['being helped in', played(alone(), ...Array(7).fill(TAP))],
    ['a hole with an undo', played(undone(played(alone(), TAP)), SINK)],
    ['being knocked in', knockedIn()],
    ['a team', played(pair({ mode: 'team' }), SINK)],
    ['a numbered course', played(alone({ source: 'seed:7' }), SINK)],
  ])('is not for %s', ([, round]) => {
    expect(round.scores[0][0]).not.toBeNull();
    expect(honourIn(round)).toBeUndefined();
  });

  test('says whether it had help', () => {
    const rounds = [
      played(alone(), SINK),
      played(alone(), { type: 'caddie' }, SINK),
      played(alone(), TAP, { type: 'help', help: 'some' }, SINK),
    ];
    expect(rounds.map((round) => wasHelped(honourIn(round)))).toEqual([false, true, true]);
  });

  test("follows a family's hole that is renamed and moved, but not one that is rebuilt", () => {
    const round = played(alone({ source: 'own:yard' }), SINK);
    const [hole] = round.course.holes;
    const changed = course('Garden', [
      { ...hole, cup: [270, 100] },
      { ...hole, name: 'New', par: 5 },
    ]);
    const album = withRounds({}, [round], SPORTS);
    expect([0, 1].map((index) => honourOn(album, changed, index)?.score)).toEqual([undefined, 1]);
    expect(holeKey({ ...changed, curves: 'smooth' }, 1)).not.toBe(holeKey(changed, 1));
  });

  test('is watched with the par that it was played to, on a hole that states none', () => {
    const round = played(alone({ source: 'own:yard' }), SINK);
    const { par, ...hole } = round.course.holes[0];
    const [take] = takesOfHonour(honourIn(round), course('Yard', [hole]), 0, EMPTY_ROSTER);
    expect(take.round.course.holes[0].par).toBe(par);
  });

  test.for([
    ['classic', 'single'],
    ['classic', 'knocks'],
    ['adventure', 'together'],
    ['links', 'single'],
  ])('on %s, %s, is holed again by its stored strokes alone', ([source, mode]) => {
    const players = [{ name: 'Gran' }, ANN, BEN];
    const round = simulatedRound({ id: 'r', source, mode, players, seed: 3 }, [4, 1, 2]);
    const album = v.parse(AlbumSchema, JSON.parse(JSON.stringify(withRounds({}, [round], SPORTS))));
    const held = [0, 1, 2].filter((index) => honourOn(album, round.course, index));
    expect(held.length).toBeGreaterThan(1);
    for (const index of held) {
      const honour = honourOn(album, round.course, index);
      const takes = takesOfHonour(honour, round.course, index, EMPTY_ROSTER);
      const judged = takes.map((take) => judgeTake(SPORTS[round.game].referee, take));
      expect(judged.slice(0, -1).map(({ ball }) => ball)).toEqual(
        takes.slice(1).map(({ turn }) => turn.ball),
      );
      expect(judged.at(-1)).toMatchObject({ ending: 'holed', strokes: honour.score });
    }
  });
});
