import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { openStore } from '../../../electron/store/open-store.ts';
import { explain } from '../../../renderer/core/explain.ts';
import {
  ANN,
  BEN,
  cardsIn,
  changesDisk,
  FIRST_PAGE,
  faultyDisk,
  filesIn,
  finished,
  OK,
  putFiles,
  rosterChange,
  rosterOf,
  settingsChange,
  tempFolder,
  underWay,
} from './fixtures.ts';

const DAMAGE = {
  emptied: () => '',
  'cut short': (text) => text.slice(0, text.length / 2),
  'filled with NUL': (text) => '\0'.repeat(text.length),
  'not JSON': (text) => text.replace(':', ';'),
  'of the wrong shape': (text) => JSON.stringify({ ...JSON.parse(text), players: 7, window: 7 }),
};
const fromTheFuture = (text) => JSON.stringify({ ...JSON.parse(text), version: 3 });

const FILES = ['roster', 'settings', 'desktop', 'playing/new', 'history/old'].flatMap((name) => [
  `${name}.json`,
  `${name}.json.bak`,
]);

async function makeFamilyFiles() {
  const home = tempFolder();
  const store = openStore(home);
  await store.saveRoster(rosterChange([], [ANN, BEN]));
  await store.saveSettings(settingsChange({ volume: 5 }));
  await store.saveDesktopState({ exportFolder: 'Cards' });
  await store.saveRound(finished({ id: 'old' }));
  await store.saveRound(underWay(1, { id: 'new' }));
  await store.saveRound(underWay(2, { id: 'new' }));
  return filesIn(home);
}

let familyFiles = null;

/** The store makes the files once, since it syncs every write. Each test gets a copy. */
async function familyHome() {
  familyFiles ??= await makeFamilyFiles();
  const home = tempFolder();
  putFiles(home, familyFiles);
  return home;
}

/** Starts afresh and looks at everything there is. */
async function visit(home, disk) {
  const store = openStore(home, disk);
  const { notices, ...opening } = await store.open();
  const seen = {
    ...opening,
    desktop: await store.loadDesktopState(),
    history: await store.listHistory(FIRST_PAGE),
    card: await store.loadRound('old'),
  };
  await store.flush();
  return { store, seen, notices: [...notices, ...(await store.takeNotices())].map(explain) };
}

function spoil(home, file, damage) {
  const text = damage(readFileSync(join(home, file), 'utf8'));
  writeFileSync(join(home, file), text);
  return text;
}

describe.each(Object.entries(DAMAGE))('a file that is %s', (_, damage) => {
  test.each(FILES)('%s is kept aside, recovered and told of once', async (file) => {
    const home = await familyHome();
    const [{ seen }, files] = [await visit(home), filesIn(home)];
    const spoiled = spoil(home, file, damage);

    const after = await visit(home);
    expect(after.seen).toEqual(seen);
    expect(after.notices).toEqual([expect.stringMatching(/^[\w ]+ was damaged, [^/\\]{1,70}$/)]);
    expect(Object.values(filesIn(join(home, 'damaged')))).toEqual([spoiled]);
    expect(filesIn(home)).toMatchObject({ ...files, 'summary.json': expect.any(String) });
    expect((await visit(home)).notices).toEqual([]);
  });
});

test.each(FILES)(
  '%s from a newer version is named and left alone, and saving works',
  async (file) => {
    const home = await familyHome();
    const { seen } = await visit(home);
    const future = spoil(home, file, fromTheFuture);

    const { store, ...after } = await visit(home);
    expect(after.seen).toEqual(seen);
    expect(after.notices).toEqual([
      `${basename(file)} is from a newer Mini Golf 1000, and is left as it is.`,
    ]);

    expect([
      await store.saveRoster(rosterChange([ANN, BEN], [BEN])),
      await store.saveSettings(settingsChange({ volume: 1 })),
      await store.saveDesktopState({ exportFolder: 'Fridge' }),
      await store.saveRound(finished({ id: 'new' })),
    ]).toEqual([OK, OK, OK, OK]);
    expect((await visit(home)).seen).toMatchObject({
      roster: rosterOf(BEN),
      settings: { volume: 1 },
      desktop: { exportFolder: 'Fridge' },
      unfinished: [],
      history: { value: { total: 2 } },
    });
    expect(filesIn(home)[file]).toBe(future);
  },
);

test('with both copies from a newer version, the game keeps a roster of its own', async () => {
  const home = await familyHome();
  const future = spoil(home, 'roster.json', fromTheFuture);
  spoil(home, 'roster.json.bak', fromTheFuture);
  const { store, seen } = await visit(home);
  expect(seen.roster).toEqual(rosterOf());

  await store.saveRoster(rosterChange([ANN, BEN], [BEN]));
  expect((await visit(home)).seen.roster).toEqual(rosterOf(BEN));
  expect(filesIn(home)).toMatchObject({ 'roster.json': future, 'roster.json.bak': future });
});

test('a file that turns newer while the game runs is not overwritten', async () => {
  const home = await familyHome();
  const { store } = await visit(home);
  const future = spoil(home, 'roster.json', fromTheFuture);
  expect(await store.saveRoster(rosterChange([ANN, BEN], [BEN]))).toEqual(OK);
  expect(filesIn(home)['roster.json']).toBe(future);
});

test('what was saved beside a newer file still counts after that file has gone', async () => {
  const home = await familyHome();
  for (const file of ['roster.json', 'roster.json.bak']) spoil(home, file, fromTheFuture);
  await openStore(home).saveRoster(rosterChange([], [BEN]));
  for (const file of ['roster.json', 'roster.json.bak']) rmSync(join(home, file));
  expect((await visit(home)).seen.roster).toEqual(rosterOf(BEN));
  expect(Object.keys(filesIn(home)).filter((name) => name.startsWith('roster'))).toEqual([
    'roster.json',
    'roster.json.bak',
  ]);
});

test('a file that has gone comes back from its spare', async () => {
  const home = await familyHome();
  rmSync(join(home, 'playing/new.json'));
  const { seen, notices } = await visit(home);
  expect(seen.unfinished).toEqual([underWay(2, { id: 'new' })]);
  expect(notices).toEqual(['An unfinished round was missing, and is back from a good copy.']);
});

test('a round with no good copy hides no others', async () => {
  const home = await familyHome();
  await openStore(home).saveRound(underWay(1, { id: 'lost' }));
  await openStore(home).saveRound(finished({ id: 'gone' }));
  for (const name of ['playing/lost', 'history/gone']) {
    spoil(home, `${name}.json`, DAMAGE.emptied);
    spoil(home, `${name}.json.bak`, DAMAGE['cut short']);
  }

  const { store, seen, notices } = await visit(home);
  expect(seen.unfinished.map(({ id }) => id)).toEqual(['new']);
  expect(notices).toEqual([
    expect.stringMatching(/^An unfinished round.*there is no good copy/),
    expect.stringMatching(/^A finished round.*there is no good copy/),
  ]);
  expect(await store.loadRound('gone')).toMatchObject({ ok: false });
  expect((await cardsIn(store)).map(({ id }) => id)).toEqual(['old']);
  expect(readdirSync(join(home, 'damaged'))).toHaveLength(4);
});

test('damage in a read-only folder is recovered from, and nothing is touched', async () => {
  const home = await familyHome();
  spoil(home, 'roster.json', DAMAGE['cut short']);
  const files = filesIn(home);
  const { seen } = await visit(
    home,
    faultyDisk((call) => changesDisk(call) && 'EACCES'),
  );
  expect(seen.roster).toEqual(rosterOf(ANN, BEN));
  expect(filesIn(home)).toEqual(files);
});

test('a flood of notices is cut short', async () => {
  const home = tempFolder();
  for (const id of 'abcdefg') {
    await openStore(home).saveRound(underWay(1, { id }));
    spoil(home, `playing/${id}.json`, fromTheFuture);
  }
  const { notices } = await openStore(home).open();
  expect(notices.slice(4).map(explain)).toEqual([expect.stringMatching(/^3 more files/)]);
});
