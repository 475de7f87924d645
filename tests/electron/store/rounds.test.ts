import { expect, onTestFinished, test, vi } from 'vitest';
import { openStore } from '../../../electron/store/open-store.ts';
import { DEFAULT_SETTINGS } from '../../../renderer/core/settings.ts';
import {
  ANN,
  AWKWARD_NAMES,
  cardsIn,
  filesIn,
  finished,
  OK,
  rosterOf,
  strokes,
  tempFolder,
  underWay,
} from './fixtures.ts';

test('a first start gives the defaults, and writes nothing', async () => {
  const home = tempFolder();
  expect(await openStore(`${home}/not yet`).open()).toEqual({
    roster: rosterOf(),
    settings: DEFAULT_SETTINGS,
    unfinished: [],
    courses: [],
    draft: null,
    notices: [],
  });
  expect(filesIn(home)).toEqual({});
});

test('every unfinished round is kept, the latest played first', async () => {
  const home = tempFolder();
  const store = openStore(home);
  for (const id of ['a', 'b', 'c']) await store.saveRound(underWay(1, { id }));
  await store.saveRound(underWay(2, { id: 'b' }));
  expect((await openStore(home).open()).unfinished).toEqual([
    underWay(2, { id: 'b' }),
    underWay(1, { id: 'c' }),
    underWay(1, { id: 'a' }),
  ]);
});

test('the round played last is first, though the clock was set back in between', async () => {
  const home = tempFolder();
  const now = vi.spyOn(Date, 'now').mockReturnValue(Date.UTC(2026, 6, 4, 12));
  onTestFinished(() => now.mockRestore());
  await openStore(home).saveRound(underWay(1, { id: 'earlier' }));
  now.mockReturnValue(Date.UTC(2026, 6, 4, 11));
  await openStore(home).saveRound(underWay(1, { id: 'later' }));
  expect((await openStore(home).open()).unfinished).toMatchObject([
    { id: 'later' },
    { id: 'earlier' },
  ]);
});

test('undoing the last stroke takes a card out of the history, until the round ends again', async () => {
  const home = tempFolder();
  const store = openStore(home);
  await store.saveRound(finished());
  expect(await cardsIn(store)).toHaveLength(1);
  const actions = [...finished().actions, { type: 'undo' }];
  await store.saveRound(underWay(9, { actions }));
  expect(await cardsIn(store)).toEqual([]);
  expect((await openStore(home).open()).unfinished).toEqual([underWay(9, { actions })]);

  const scores = [
    [5, 5, 5],
    [4, 3, 4],
  ];
  await store.saveRound(finished({ actions: [...actions, ...strokes(1)], scores }));
  for (const reader of [store, openStore(home)])
    expect(await cardsIn(reader)).toMatchObject([{ winners: [{ name: 'Ben' }] }]);
  expect(await store.takeNotices()).toEqual([]);
});

test.each([
  ['an unfinished round', underWay(3)],
  ['a card', finished()],
])('%s that is removed leaves no file', async (_, round) => {
  const home = tempFolder();
  const store = openStore(home);
  await store.saveRound(round);
  expect(await store.removeRound(round)).toEqual(OK);
  expect(filesIn(home)).toEqual({});
});

test.each([
  ['no id', { id: undefined }],
  ['no start', { startedAt: undefined }],
])('a round with %s is refused, and the good one stays', async (_, changes) => {
  const home = tempFolder();
  await openStore(home).saveRound(underWay(1));
  const files = filesIn(home);
  expect(await openStore(home).saveRound(underWay(2, changes))).toMatchObject({ ok: false });
  expect(filesIn(home)).toEqual(files);
});

test('names in any script survive a restart', async () => {
  const home = tempFolder();
  const roster = rosterOf(
    ...AWKWARD_NAMES.map((name, index) => ({ ...ANN, id: `p${index}`, name })),
  );
  await openStore(home).saveRoster({ was: rosterOf(), now: roster });
  expect((await openStore(home).open()).roster).toEqual(roster);
});
