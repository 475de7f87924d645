import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openStore } from '../../../electron/store/open-store.ts';
import {
  ANN,
  BEN,
  courseOf,
  FIRST_PAGE,
  faultyDisk,
  finished,
  rosterOf,
  tempFolder,
  underWay,
} from './fixtures.ts';

const ANN_AT_MINIGOLF = { playerId: 'ann', game: 'minigolf' };
const UNDO = { marks: [{ seat: 0, mark: 'undo' }] };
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
  return { home, store: openStore(home) };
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
  expect(await store.listHistory({ offset: 1, count: 1 })).toEqual({
    total: 3,
    cards: [
      {
        id: 'day-2',
        game: 'minigolf',
        course: 'Back Yard',
        startedAt: new Date(2026, 0, 2).toISOString(),
        holes: 2,
        winners: [
          { name: 'Ann', badge: 'cat', colour: 12 },
          { name: 'Ben', badge: 'frog', colour: 10 },
        ],
        players: 2,
        toPar: -2,
      },
    ],
  });
  expect((await store.listHistory(FIRST_PAGE)).cards.map(({ id }) => id)).toEqual([
    'day-3',
    'day-2',
    'day-1',
  ]);
});

test('a rename shows everywhere, and removing a player keeps the cards', async () => {
  const { store } = await afterPlaying([{}]);
  await store.saveRound(underWay());
  const namesShown = async () => [
    (await store.listHistory(FIRST_PAGE)).cards[0].winners[0].name,
    (await store.courseRecords())[0].name,
    (await store.loadRound('day-1')).value.players[0].name,
    (await store.open()).unfinished[0].players[0].name,
  ];
  await store.saveRoster(rosterOf({ ...ANN, name: 'Annie' }, BEN));
  expect(await namesShown()).toEqual(Array(4).fill('Annie'));
  await store.saveRoster(rosterOf(BEN));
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
  expect(await store.playerStats(ANN_AT_MINIGOLF)).toMatchObject({
    rounds: 4,
    holesInOne: 3,
    best: { roundId: 'day-3', holes: 3, total: 9, toPar: 0 },
    average: 24 / 11,
    recent: [{ total: 2 }, { total: 10 }, { total: 9 }, { total: 3 }],
  });
  expect(await store.playerStats({ playerId: 'nobody', game: 'links' })).toEqual({
    rounds: 0,
    holesInOne: 0,
    best: null,
    average: null,
    recent: [],
  });
});

test('the chart has the last thirty rounds', async () => {
  const { store } = await afterPlaying(Array(32).fill({}));
  const { recent } = await store.playerStats(ANN_AT_MINIGOLF);
  expect([recent.length, recent[0].roundId, recent[29].roundId]).toEqual([30, 'day-3', 'day-32']);
});

test.each([
  ['a tie', solo([3, 3, 3])],
  ['undo', solo([1, 1, 1], UNDO)],
  ['a rival', solo([1, 1, 1], { players: [{ name: 'Robo', rival: 'strong' }] })],
  ['a hole left out', solo([1, 1, null])],
  ['a start further on', solo([1, 1, 1], { firstHole: 4 })],
])('%s takes no record', async (_, challenger) => {
  const { store } = await afterPlaying([solo([3, 3, 3]), challenger]);
  expect(await store.courseRecords()).toMatchObject([{ roundId: 'day-1', total: 9 }]);
});

test('each game, course and length has its own record', async () => {
  const { store } = await afterPlaying([
    solo([3, 3, 3]),
    solo([2, 2, 2], { players: [{ ...BEN, help: 'some' }] }),
    solo([4, 4]),
    solo([5, 5, 5], { source: 'seed:7' }),
    solo([6, 6, 6], { game: 'links' }),
  ]);
  expect(await store.courseRecords()).toMatchObject([
    { total: 18, game: 'links' },
    { total: 15 },
    { total: 8, helped: false },
    { total: 6, helped: true, name: 'Ben' },
  ]);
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

test('starting and saving a stroke never touch the history', async () => {
  const { store, touched } = watched((await afterPlaying([{}, {}])).home);
  await store.open();
  await store.saveRound(underWay());
  expect(touched.filter((call) => /\/(history|index)\b/.test(call))).toEqual([]);
});

test('a lost index is made again, after which no round is read to list the history', async () => {
  const { home, store } = await afterPlaying([{}, {}, {}]);
  const page = await store.listHistory(FIRST_PAGE);
  rmSync(join(home, 'index'), { recursive: true });
  expect(await openStore(home).listHistory(FIRST_PAGE)).toEqual(page);

  const later = watched(home);
  expect(await later.store.listHistory(FIRST_PAGE)).toEqual(page);
  expect(later.touched.filter((call) => call.includes('/history/'))).toEqual([]);
});
