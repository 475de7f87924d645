import { describe, expect, test } from 'vitest';
import { openStore } from '../../../electron/store/open-store.ts';
import { explain } from '../../../renderer/core/explain.ts';
import { DEFAULT_SETTINGS } from '../../../renderer/core/settings.ts';
import {
  ANN,
  BEN,
  changesDisk,
  FIRST_PAGE,
  faultyDisk,
  filesIn,
  finished,
  OK,
  rosterChange,
  rosterOf,
  settingsChange,
  tempFolder,
  underWay,
} from './fixtures.ts';

describe.each([
  ['ENOSPC', 'Could not save: the disk is full.'],
  ['EACCES', 'Could not save: permission was refused.'],
  ['EBUSY', 'Could not save: the file is in use.'],
])('%s on writing', (code, message) => {
  test('fails in plain words, changes nothing, and works again afterwards', async () => {
    const [home, disk] = [tempFolder(), faultyDisk()];
    const store = openStore(home, disk);
    await store.saveRound(underWay(1));
    const files = filesIn(home);

    disk.fault = (call) => changesDisk(call) && code;
    expect(
      [
        await store.saveRound(underWay(2)),
        await store.saveRound(finished()),
        await store.removeRound(underWay(1)),
        await store.saveRoster(rosterChange([], [ANN])),
        await store.saveSettings(settingsChange({ muted: true })),
      ].map(({ problem }) => explain(problem)),
    ).toEqual(Array(5).fill(message));
    expect(filesIn(home)).toEqual(files);

    disk.heal();
    expect(await store.saveRound(underWay(3))).toEqual(OK);
    expect(await openStore(home).open()).toMatchObject({ unfinished: [underWay(3)], notices: [] });
  });
});

test('a finished round waits among the unfinished while the history cannot take it', async () => {
  const home = tempFolder();
  const disk = faultyDisk((call, path) => changesDisk(call) && /history/.test(path) && 'EACCES');
  expect(await openStore(home, disk).saveRound(finished())).toMatchObject({ ok: false });
  expect((await openStore(home, disk).open()).notices.map(explain)).toEqual([
    'A finished round is waiting to join the history: permission was refused.',
  ]);
  const store = openStore(home);
  expect(await store.open()).toMatchObject({ unfinished: [], notices: [] });
  expect(await store.loadRound('round-1')).toEqual({ ok: true, value: finished() });
  expect(Object.keys(filesIn(home))).toEqual(['history/round-1.json', 'history/round-1.json.bak']);
});

test('a stroke is saved though the history cannot be read', async () => {
  const disk = faultyDisk((_, path) => /history/.test(path) && 'EACCES');
  expect(await openStore(tempFolder(), disk).saveRound(underWay())).toEqual(OK);
});

test.for([
  ['its folder', /history$/],
  ['any of its files', /history\//],
])('a history is not shown as empty when %s cannot be read', async ([, locked]) => {
  const home = tempFolder();
  await openStore(home).saveRound(finished());
  const store = openStore(
    home,
    faultyDisk((_, path) => locked.test(path) && 'EACCES'),
  );
  const answers = [
    await store.listHistory(FIRST_PAGE),
    await store.courseRecords(),
    await store.playerStats({ playerId: 'ann', game: 'minigolf' }),
  ];
  expect(answers.map(({ problem }) => explain(problem))).toEqual(
    Array(3).fill('Could not read the history: permission was refused.'),
  );
});

test('saves that nobody waits for land in order, and flush waits for them', async () => {
  const home = tempFolder();
  const store = openStore(home);
  for (let strokes = 1; strokes <= 30; strokes++) {
    store.saveRound(underWay(strokes));
    await new Promise(setImmediate);
  }
  const window = { x: 1, y: 2, width: 640, height: 480, maximized: false, fullScreen: true };
  store.saveDesktopState({ window });
  store.saveDesktopState({ exportFolder: 'Cards' });
  await store.flush();
  expect(JSON.parse(filesIn(home)['desktop.json'])).toMatchObject({
    window,
    exportFolder: 'Cards',
  });
  expect((await openStore(home).open()).unfinished).toEqual([underWay(30)]);
});

describe.each(['EACCES', 'EBUSY'])('%s on reading', (code) => {
  async function lockedHome(locked) {
    const home = tempFolder();
    const first = openStore(home);
    await first.saveRoster(rosterChange([], [ANN]));
    await first.saveSettings(settingsChange({ volume: 5 }));
    await first.saveRound(underWay(1, { id: 'one' }));
    await first.saveRound(underWay(1, { id: 'two' }));
    const disk = faultyDisk((call, path) => !changesDisk(call) && locked.test(path) && code);
    return { home, disk, store: openStore(home, disk), files: filesIn(home) };
  }

  test('a locked file is read from its spare, and not written', async () => {
    const { home, store, files } = await lockedHome(/roster\.json$/);
    const { roster, notices } = await store.open();
    expect(roster).toEqual(rosterOf(ANN));
    expect(notices.map(explain)).toEqual([expect.stringContaining('comes from a spare copy')]);
    expect(await store.saveRoster(rosterChange([ANN], [ANN, BEN]))).toMatchObject({ ok: false });
    expect(filesIn(home)).toEqual(files);
  });

  test('what was made from the defaults joins the good file once it can be read', async () => {
    const { home, disk, store, files } = await lockedHome(/(roster|settings)\.json/);
    const opening = await store.open();
    expect(opening).toMatchObject({ roster: rosterOf(), settings: DEFAULT_SETTINGS });
    expect(opening.notices.map(explain)).toEqual(
      Array(2).fill(expect.stringContaining('could not be read')),
    );
    expect(await store.saveRoster(rosterChange([], [BEN]))).toMatchObject({ ok: false });
    expect(filesIn(home)).toEqual(files);

    disk.heal();
    await store.saveRoster(rosterChange([], [BEN]));
    await store.saveRoster(rosterChange([BEN], [{ ...BEN, name: 'Benny' }]));
    await store.saveSettings(settingsChange({ muted: true }));
    expect(await openStore(home).open()).toMatchObject({
      roster: rosterOf({ ...BEN, name: 'Benny' }, ANN),
      settings: { volume: 5, muted: true },
    });
  });

  test('a locked round hides no others, and is there next time', async () => {
    const { home, store } = await lockedHome(/playing\/one\.json/);
    const { unfinished, notices } = await store.open();
    expect(unfinished).toMatchObject([{ id: 'two' }]);
    expect(notices.map(explain)).toEqual([
      expect.stringContaining('An unfinished round could not be read'),
    ]);
    expect((await openStore(home).open()).unfinished).toHaveLength(2);
  });

  test('the game starts even if nothing can be read', async () => {
    const { home, store, files } = await lockedHome(/./);
    expect((await store.open()).notices).toHaveLength(5);
    expect(await store.loadRound('one')).toMatchObject({ ok: false });
    expect(filesIn(home)).toEqual(files);
  });
});

test('a crash at any step of finishing a round leaves it in exactly one place', async () => {
  const outcomes = [];
  for (let steps = 0, saved = false; !saved; steps++) {
    const home = tempFolder();
    await openStore(home).saveRound(underWay(5));
    let left = steps;
    const dying = faultyDisk((call) => changesDisk(call) && left-- <= 0 && 'EIO');
    saved = (await openStore(home, dying).saveRound(finished())).ok;

    const store = openStore(home);
    const { unfinished, notices } = await store.open();
    const { total } = (await store.listHistory(FIRST_PAGE)).value;
    expect(notices).toEqual([]);
    outcomes.push(`${unfinished.length} playing, ${total} finished`);
  }
  expect([...new Set(outcomes)]).toEqual(['1 playing, 0 finished', '0 playing, 1 finished']);
  expect(outcomes.length).toBeGreaterThan(5);
});
