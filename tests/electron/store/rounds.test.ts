import { expect, test } from 'vitest';
import { openStore } from '../../../electron/store/open-store.ts';
import { DEFAULT_SETTINGS } from '../../../renderer/core/settings.ts';
import {
  ANN,
  AWKWARD_NAMES,
  FIRST_PAGE,
  filesIn,
  finished,
  OK,
  rosterOf,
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

test.each([
  ['practice', finished({ practice: true })],
  ['a round with no score', underWay(1, { turn: null })],
])('%s leaves no trace once it is over', async (_, round) => {
  const home = tempFolder();
  const store = openStore(home);
  await store.saveRound(underWay());
  expect(await store.saveRound(round)).toEqual(OK);
  expect(filesIn(home)).toEqual({});
});

test('undoing the last stroke reopens a round, and finishing again replaces its card', async () => {
  const home = tempFolder();
  const store = openStore(home);
  await store.saveRound(finished());
  await store.listHistory(FIRST_PAGE);
  await store.saveRound(underWay(9));
  expect((await openStore(home).open()).unfinished).toEqual([underWay(9)]);

  await store.saveRound(
    finished({
      scores: [
        [5, 5, 5],
        [4, 3, 4],
      ],
    }),
  );
  for (const reader of [store, openStore(home)]) {
    expect((await reader.listHistory(FIRST_PAGE)).cards).toMatchObject([
      { winners: [{ name: 'Ben' }] },
    ]);
  }
});

test.each([
  ['no id', { id: undefined }],
  ['no start', { startedAt: undefined }],
  ['a ball that JSON cannot hold', { turn: { hole: 0, seat: 0, strokes: 1, ball: [1 / 0, 0] } }],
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
  await openStore(home).saveRoster(roster);
  expect((await openStore(home).open()).roster).toEqual(roster);
});
