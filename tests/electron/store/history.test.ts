import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openStore } from '../../../electron/store/open-store.ts';
import { undo } from '../../../renderer/core/replay.ts';
import { HOUSE_1989 } from '../../../renderer/core/round.ts';
import { MINIGOLF } from '../../../renderer/minigolf/referee.ts';
import { fresh, played, SINK, TAP } from '../../renderer/core/rounds.ts';
import { LANE, yardOf } from '../../renderer/editor/fixtures.ts';
import {
  ANN,
  BEN,
  cardsIn,
  courseOf,
  FIRST_PAGE,
  faultyDisk,
  filesIn,
  finished,
  putFiles,
  rosterChange,
  tempFolder,
  underWay,
} from './fixtures.ts';

const ANN_AT_MINIGOLF = { playerId: 'ann', game: 'minigolf' };
const UNDO = { marks: [{ seat: 0, mark: 'undo' }] };
const KNOCKED_IN = { version: 2, mode: 'knocks', knockedIn: [{ seat: 0, hole: 1 }] };
const recordsIn = async (store) => (await store.courseRecords()).value;
const solo = (scores, changes = {}) => ({
  players: [ANN],
  course: courseOf(scores.map(() => 3)),
  scores: [scores],
  ...changes,
});

/** Plays `day-1`, `day-2` and so on, then starts afresh. */
async function afterPlaying(rounds) {
  const home = tempFolder();
  const store = openStore(home);
  for (const [index, changes] of rounds.entries()) {
    const startedAt = new Date(2026, 0, index + 1).toISOString();
    await store.saveRound(finished({ id: `day-${index + 1}`, startedAt, ...changes }));
  }
  const later = openStore(home);
  onTestFinished(later.flush);
  return { home, store: later };
}

test('the history comes in pages, the newest first', async () => {
  const { store } = await afterPlaying([
    {},
    {
      scores: [
        [2, 2, null],
        [1, 3, null],
      ],
    },
    {},
  ]);
  expect((await store.listHistory({ offset: 1, count: 1 })).value).toEqual({
    total: 3,
    cards: [
      {
        id: 'day-2',
        game: 'minigolf',
        course: 'Back Yard',
        startedAt: new Date(2026, 0, 2).toISOString(),
        holes: 3,
        holesPlayed: 2,
        winners: [
          { name: 'Ann', badge: 'cat', colour: 12 },
          { name: 'Ben', badge: 'frog', colour: 10 },
        ],
        players: 2,
        toPar: -2,
      },
    ],
  });
  expect((await cardsIn(store)).map(({ id }) => id)).toEqual(['day-3', 'day-2', 'day-1']);
});

test('a rename shows everywhere, and removing a player keeps the cards', async () => {
  const { store } = await afterPlaying([{}]);
  await store.saveRound(underWay());
  const annie = { ...ANN, name: 'Annie' };
  const namesShown = async () => [
    (await cardsIn(store))[0].winners[0].name,
    (await recordsIn(store))[0].name,
    (await store.loadRound('day-1')).value.players[0].name,
    (await store.open()).unfinished[0].players[0].name,
  ];
  await store.saveRoster(rosterChange([], [annie, BEN]));
  expect(await namesShown()).toEqual(Array(4).fill('Annie'));
  await store.saveRoster(rosterChange([annie, BEN], [BEN]));
  expect(await namesShown()).toEqual(Array(4).fill('Ann'));
});

test("a player's best is among the longest rounds, and leaves out undo", async () => {
  const { store } = await afterPlaying([
    solo([1, 1]),
    solo([3, 3, 4]),
    solo([1, 3, 5]),
    solo([1, 1, 1], UNDO),
    solo([1, 1, 1], { game: 'links' }),
    {
      scores: [
        [null, null, null],
        [3, 3, 3],
      ],
    },
  ]);
  expect((await store.playerStats(ANN_AT_MINIGOLF)).value).toMatchObject({
    rounds: 4,
    holesInOne: 3,
    best: { roundId: 'day-3', holes: 3, total: 9, toPar: 0 },
    average: 24 / 11,
    charts: [
      { isAided: true, rounds: [{ total: 3 }] },
      { isAided: false, rounds: [{ total: 2 }, { total: 10 }, { total: 9 }] },
    ],
  });
  expect((await store.playerStats({ playerId: 'nobody', game: 'links' })).value).toEqual({
    rounds: 0,
    holesInOne: 0,
    best: null,
    average: null,
    charts: [],
  });
});

test('the chart has the last thirty rounds', async () => {
  const { store } = await afterPlaying(Array(32).fill({}));
  const recent = (await store.playerStats(ANN_AT_MINIGOLF)).value.charts[0].rounds;
  expect([recent.length, recent[0].roundId, recent[29].roundId]).toEqual([30, 'day-3', 'day-32']);
});

test('a chart is of one course or series, by one set of rules, with help or without', async () => {
  const from = (source, changes = {}) => solo([3, 4], { source, ...changes });
  const { store } = await afterPlaying([
    from('classic'),
    from('tour:1'),
    from('seed:1'),
    from('classic', { marks: [{ seat: 0, mark: 'caddie' }] }),
    from('classic', { version: 2, house: HOUSE_1989 }),
    from('winter'),
    from('tour:2'),
    from('classic', solo([3, 3, 3])),
  ]);
  const { charts } = (await store.playerStats(ANN_AT_MINIGOLF)).value;
  const days = ({ rounds }) => rounds.map(({ roundId }) => Number(roundId.slice(4)));
  expect(charts.map((chart) => [chart.course, chart.year, chart.isAided, days(chart)])).toEqual([
    ['Back Yard', undefined, false, [1, 8]],
    ['Tours', undefined, false, [2, 7]],
    ['Back Yard', undefined, false, [6]],
    ['Back Yard', 1989, false, [5]],
    ['Back Yard', undefined, true, [4]],
    ['Numbered courses', undefined, false, [3]],
  ]);
});

test.each([
  ['a tie', solo([3, 3, 3])],
  ['undo', solo([1, 1, 1], UNDO)],
  ['a rival', solo([1, 1, 1], { players: [{ name: 'Robo', rival: 'strong' }] })],
  ['a hole left out', solo([1, 1, null])],
  ['a run of holes that is none of the threes', solo([1, 1, 1], { firstHole: 2 })],
  ['a choice of holes', solo([1, 1, 1], { version: 2, holeNumbers: [1, 7, 12] })],
  ['One team', solo([1, 1, 1], { version: 2, mode: 'team' })],
  ['a knock into the cup', solo([1, 1, 1], KNOCKED_IN)],
])('%s takes no record', async (_, challenger) => {
  const { store } = await afterPlaying([solo([3, 3, 3]), challenger]);
  expect(await recordsIn(store)).toMatchObject([{ roundId: 'day-1', total: 9 }]);
});

test('each game, layout and length has its own record, which says how it was set', async () => {
  const moved = { name: 'Back Yard', holes: Array(3).fill({ par: 3, cup: [9, 9] }) };
  const { store } = await afterPlaying([
    solo([3, 3, 3]),
    solo([2, 2, 2], { players: [{ ...BEN, help: 'some' }], house: { limit: 10, lipOut: true } }),
    solo([4, 4]),
    solo([5, 5, 5], { course: { ...moved, lipOut: true } }),
    solo([6, 6, 6], { game: 'links' }),
  ]);
  expect(await recordsIn(store)).toMatchObject([
    { total: 18, game: 'links' },
    { total: 15, house: { limit: 7, lipOut: true } },
    { total: 8, helped: false, house: { limit: 7, lipOut: false } },
    { total: 6, helped: true, name: 'Ben', house: { limit: 10, lipOut: true } },
  ]);
});

test('each three and nine of a course has its own record, in any game but One team', async () => {
  const { store } = await afterPlaying([
    solo([3, 3, 3]),
    solo([4, 4, 4], { firstHole: 4 }),
    solo([3, 4, 4], { firstHole: 4, version: 2, mode: 'knocks' }),
    solo(Array(9).fill(3), { firstHole: 10 }),
  ]);
  expect(await recordsIn(store)).toMatchObject([
    { firstHole: 10, holes: 9, total: 27 },
    { firstHole: 4, holes: 3, total: 11, mode: 'knocks' },
    { firstHole: 1, holes: 3, total: 9 },
  ]);
});

test("a record on a family's later holes is old only once those holes change", async () => {
  const holes = [150, 160, 170, 180, 190, 200].map((x) => ({ ...LANE, par: 2, cup: [x, 100] }));
  const yard = { ...yardOf(LANE), holes };
  const course = { ...yard, holes: holes.slice(3) };
  const { store } = await afterPlaying([
    solo([2, 2, 2], { source: 'own:yard', course, firstHole: 4 }),
  ]);
  const owners = [];
  let was = null;
  for (const now of [yard, ...[0, 5].map((at) => ({ ...yard, holes: holes.with(at, LANE) }))]) {
    await store.saveCourse({ id: 'yard', was, now });
    owners.push((await recordsIn(store))[0].own.id);
    was = now;
  }
  expect(owners).toEqual(['yard', 'yard', null]);
});

test('a head start decides the winner, and the record goes by real strokes', async () => {
  const { store } = await afterPlaying([{ version: 2, players: [ANN, { ...BEN, headStart: 20 }] }]);
  expect(await cardsIn(store)).toMatchObject([{ winners: [{ name: 'Ben' }], hasHeadStarts: true }]);
  expect(await recordsIn(store)).toMatchObject([{ name: 'Ann', total: 6 }]);
  const { best } = (await store.playerStats({ playerId: 'ben', game: 'minigolf' })).value;
  expect(best).toMatchObject({ total: 11, toPar: 2 });
});

test("a team's round counts as played and no more, and a knock is no hole in one", async () => {
  const { store } = await afterPlaying([
    solo([1, 1, 4], KNOCKED_IN),
    solo([1, 1, 1], { version: 2, mode: 'team', holeNumbers: [12, 3, 7], firstHole: 12 }),
  ]);
  expect((await store.playerStats(ANN_AT_MINIGOLF)).value).toMatchObject({
    rounds: 2,
    holesInOne: 1,
    best: null,
    average: 2,
    charts: [{ rounds: [{ total: 6 }] }],
  });
  expect((await cardsIn(store))[0]).toMatchObject({
    mode: 'team',
    holeNumbers: [12, 3, 7],
    winners: [],
    toPar: -6,
  });
});

test('a record follows its course through a new name, par or colour, but not a rebuilding', async () => {
  const yard = yardOf({ ...LANE, par: 2 });
  const { store } = await afterPlaying([solo([2], { source: 'own:yard', course: yard })]);
  const ownerAfter = async (was, now) => {
    await store.saveCourse({ id: 'yard', was, now });
    return (await recordsIn(store)).map(({ own }) => own.id);
  };
  const renamed = { ...yardOf({ ...LANE, name: 'Path', par: 5, colour: 3 }), name: 'Garden' };
  const rebuilt = yardOf({ ...LANE, cup: [200, 100] });
  expect(await ownerAfter(null, renamed)).toEqual(['yard']);
  expect(await ownerAfter(renamed, rebuilt)).toEqual([null]);
});

test('another ornament makes another layout, and another colour of it does not', async () => {
  const yardWith = (ornament) => ({
    ...yardOf({ ...LANE, par: 2, pieces: [{ kind: 'ornament', at: [90, 100], ...ornament }] }),
    version: 2,
  });
  const { store } = await afterPlaying(
    [{ name: 'duck' }, { name: 'palm' }, { name: 'palm', colour: 4 }].map((ornament, index) =>
      solo([2 + index], { source: 'own:yard', course: yardWith(ornament), version: 2 }),
    ),
  );
  expect((await recordsIn(store)).map(({ total }) => total).toSorted()).toEqual([2, 3]);
});

test('smooth curves make another layout, with a record of its own', async () => {
  const yard = yardOf({ ...LANE, par: 2 });
  const smooth = { ...yard, version: 2, curves: 'smooth' };
  const { store } = await afterPlaying([
    solo([2], { source: 'own:yard', course: yard }),
    solo([3], { source: 'own:yard', course: smooth, version: 2 }),
  ]);
  await store.saveCourse({ id: 'yard', was: null, now: smooth });
  expect(await recordsIn(store)).toMatchObject([
    { total: 3, own: { id: 'yard' } },
    { total: 2, own: { id: null } },
  ]);
});

test('a round that was cut short counts as played, but is no best and no record', async () => {
  const { store } = await afterPlaying([solo([1, 1, null])]);
  expect(await cardsIn(store)).toMatchObject([{ holes: 3, holesPlayed: 2, toPar: -4 }]);
  expect(await recordsIn(store)).toEqual([]);
  expect((await store.playerStats(ANN_AT_MINIGOLF)).value).toMatchObject({
    rounds: 1,
    holesInOne: 2,
    best: null,
  });
});

test('of five aces with one undo, only the undone hole is left out', async () => {
  const { course } = fresh();
  const start = fresh({
    players: [ANN],
    course: { ...course, holes: Array(5).fill(course.holes[0]) },
  });
  const round = played(undo(played(start, SINK, SINK, TAP), MINIGOLF), SINK, SINK, SINK);
  expect(round.scores).toEqual([[1, 1, 1, 1, 1]]);
  const { store } = await afterPlaying([round]);
  expect((await store.playerStats(ANN_AT_MINIGOLF)).value.holesInOne).toBe(4);
});

test('lists and records follow a file that is replaced, and the other result is set aside', async () => {
  const { home, store } = await afterPlaying([solo([3, 3, 3])]);
  expect(await recordsIn(store)).toMatchObject([{ total: 9 }]);
  const stored = JSON.parse(filesIn(home)['history/day-1.json']);
  putFiles(home, { 'history/day-1.json': { ...stored, scores: [[4, 4, 4]] } });
  expect(await recordsIn(store)).toMatchObject([{ total: 12 }]);
  expect(await cardsIn(store)).toMatchObject([{ toPar: 3 }]);
  const [{ keptAs }] = await store.takeNotices();
  expect(JSON.parse(filesIn(home)[keptAs])).toEqual(stored);

  await store.flush();
  for (const file of ['day-1.json', 'day-1.json.bak']) rmSync(join(home, 'history', file));
  expect(await cardsIn(openStore(home))).toEqual([]);
});

function watched(home) {
  const touched = [];
  return {
    touched,
    store: openStore(
      home,
      faultyDisk((call, path) => void touched.push(`${call} ${path}`)),
    ),
  };
}

test('starting and saving a stroke touch no other round of the history', async () => {
  const { store, touched } = watched((await afterPlaying([{}, {}])).home);
  await store.open();
  await store.saveRound(underWay());
  expect(touched.filter((call) => /history$|day-|summary/.test(call))).toEqual([]);
});

test('a stroke is saved while the summary is being made, without waiting for it', async () => {
  const { store, touched } = watched((await afterPlaying(Array(5).fill({}))).home);
  const roundsRead = () => new Set(touched.join().match(/day-\d+/g)).size;
  await store.open();
  const page = store.listHistory(FIRST_PAGE);
  while (roundsRead() === 0) await new Promise(setImmediate);
  await store.saveRound(underWay());
  expect(roundsRead()).toBeLessThan(3);
  await page;
  expect(roundsRead()).toBe(5);
});

test.for([
  ['thrown away', () => ''],
  ['cut short', (text) => text.slice(0, -20)],
  ['altered', (text) => text.replace('Ann', 'Eve')],
])('a summary that is %s is made again, and then no round is read', async ([, spoil]) => {
  const { home, store } = await afterPlaying([{}, {}, {}]);
  const page = await store.listHistory(FIRST_PAGE);
  await store.flush();
  putFiles(home, { 'summary.json': spoil(filesIn(home)['summary.json']) });
  const next = openStore(home);
  expect(await next.listHistory(FIRST_PAGE)).toEqual(page);
  await next.flush();
  expect(JSON.parse(filesIn(home)['summary.json'])).toMatchObject({ version: 2 });

  const later = watched(home);
  expect(await later.store.listHistory(FIRST_PAGE)).toEqual(page);
  expect(later.touched.filter((call) => /^read .*history/.test(call))).toEqual([]);
});
