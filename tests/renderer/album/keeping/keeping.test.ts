import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openStore } from '../../../../electron/store/open-store.ts';
import { doJob } from '../../../../renderer/app/jobs.ts';
import { albumWith, pageOf } from '../../../../renderer/core/album.ts';
import { fail } from '../../../../renderer/core/result.ts';
import {
  ANN,
  faultyDisk,
  filesIn,
  putFiles,
  rosterOf,
  tempFolder,
} from '../../../electron/store/fixtures.ts';
import { atTee, startRig } from '../../app/rig.ts';
import { fresh, played, SINK, TAP } from '../../core/rounds.ts';

/** The whole game on a data folder. `read` gathers the ids of the rounds that a worker was given. */
async function startOn(home, { disk = undefined, service = {} } = {}) {
  const store = openStore(home, disk);
  onTestFinished(store.flush);
  const read = [];
  const work = (job) => {
    if (job.type === 'readRounds') read.push(...job.rounds.map(({ id }) => id));
    return doJob(job);
  };
  const rig = startRig({ opening: await store.open(), service: { ...store, ...service }, work });
  return { rig, read, store };
}

const afterTitle = async (home, options) => {
  const started = await startOn(home, options);
  await started.rig.wait(1000);
  return started;
};

const storedAlbum = (home) => JSON.parse(filesIn(home)['album.json']);

const roundOn = (firstHole, id = `round-${firstHole}`) =>
  fresh({ id, source: 'classic', players: [ANN], firstHole });
const cardOf = (...args) => played(roundOn(...args), SINK, TAP, SINK, TAP, TAP, SINK);

function homeWith(...rounds) {
  const home = tempFolder();
  const files = rounds.flatMap((round) =>
    ['json', 'json.bak'].map((ending) => [
      `${round.turn ? 'playing' : 'history'}/${round.id}.${ending}`,
      round,
    ]),
  );
  putFiles(home, { 'roster.json': rosterOf(ANN), ...Object.fromEntries(files) });
  return home;
}

describe('earlier rounds', () => {
  test('are read after the title, and only once', async () => {
    const home = homeWith(...Array.from({ length: 45 }, (_, index) => cardOf(1, `round-${index}`)));
    const first = await startOn(home);
    await first.rig.settle();
    expect(first.read).toEqual([]);
    await first.rig.wait(1000);
    expect([first.read.length, new Set(first.read).size]).toEqual([45, 45]);

    const files = filesIn(home);
    const second = await afterTitle(home);
    expect([second.read, second.rig.app.state().unreadRounds]).toEqual([[], []]);
    expect(pageOf(second.rig.app.state().album, 'ann').stars).toEqual({ classic: [3, 2, 1] });
    expect(filesIn(home)).toEqual(files);
  });

  test('count though they were never finished', async () => {
    const home = homeWith(played(roundOn(2), SINK));
    await afterTitle(home);
    expect(storedAlbum(home)).toMatchObject({
      pages: { ann: { stars: { classic: [0, 3] } } },
      rounds: [],
    });
  });

  test('that arrive while the game runs are read when the album is next visited', async () => {
    const home = homeWith(cardOf(1));
    const { rig } = await afterTitle(home);
    putFiles(home, { 'history/round-4.json': cardOf(4) });
    rig.menu('history');
    await rig.settle();
    expect(storedAlbum(home).pages.ann.stars.classic).toEqual([3, 2, 1, 3, 2, 1]);
  });

  test('that cannot be read just now are tried at the next start, without a word', async () => {
    const home = homeWith(cardOf(1), cardOf(4));
    const disk = faultyDisk((call, path) => call === 'read' && /round-4/.test(path) && 'EACCES');
    const { rig } = await afterTitle(home, { disk });
    expect(rig.heard.filter((words) => /finished round/.test(words))).toEqual([]);
    expect((await afterTitle(home)).read).toEqual(['round-4']);
  });

  test('make the album again if it is lost', async () => {
    const home = homeWith(cardOf(1), cardOf(4));
    await afterTitle(home);
    const album = storedAlbum(home);
    for (const name of ['album.json', 'album.json.bak']) rmSync(join(home, name));
    await afterTitle(home);
    expect(storedAlbum(home)).toEqual(album);
  });
});

test.for([
  ['editor-home', { 'Ann adventure': '233' }],
  ['history-home', { 'Ann classic': '333', 'Ann links': '111333033' }],
])('the released folder %s has its stars at first start', async ([name, expected]) => {
  const home = tempFolder();
  cpSync(new URL(`../../../samples/released/${name}`, import.meta.url), home, { recursive: true });
  const files = filesIn(home);
  const { album, roster } = (await afterTitle(home)).rig.app.state();
  const stars = roster.players.flatMap(({ id, name }) =>
    Object.entries(pageOf(album, id).stars).map(([course, row]) => [
      `${name} ${course}`,
      row.join(''),
    ]),
  );
  expect(Object.fromEntries(stars)).toEqual(expected);
  expect(filesIn(home)).toMatchObject(files);
});

test("trick shots from two computers make up a sticker's number together", async () => {
  const home = homeWith();
  putFiles(home, {
    'album.json': albumWith('ann', { trickShots: { a: 1, b: 3 } }),
    'album.json.bak': albumWith('ann', { trickShots: { c: 2 } }),
  });
  await afterTitle(home);
  expect(Object.keys(storedAlbum(home).pages.ann.stickers)).toEqual(['hatTrick']);
});

describe('the round in play', () => {
  test('wins its stars hole by hole, once the ball has stopped', async () => {
    const rig = await atTee();
    const stars = () => pageOf(rig.saved.album, 'p0').stars.classic;
    for (;;) {
      await rig.press('c');
      await rig.press(/press (\d)/.exec(rig.said())[1]);
      expect(stars()).toBeUndefined();
      if (/took/.test(await rig.until(/took \d+ stroke|to play/))) break;
    }
    const [score] = rig.saved.round.scores[0];
    expect(stars()).toEqual([[3, 2][score - 1]]);

    await rig.press('Backspace');
    await rig.holeOut();
    expect(stars()).toEqual([[3, 2][score - 1]]);
  });
});

describe('a deleted card', () => {
  async function deleteCard(rig) {
    rig.menu('history');
    await rig.settle();
    await rig.choose('Scorecards');
    await rig.press('Enter');
    await rig.choose('Delete', 'Delete');
  }
  const cards = (home) => Object.keys(filesIn(home)).filter((path) => path.startsWith('history'));
  const noRounds = { loadRounds: async () => fail({ cause: 'serverStopped' }) };

  test.for([
    ['read', {}],
    ['not yet read', noRounds],
  ])('that was %s leaves its stars and honours behind', async ([, service]) => {
    const home = homeWith(cardOf(1));
    await deleteCard((await afterTitle(home, { service })).rig);
    expect(cards(home)).toEqual([]);
    const { album } = (await afterTitle(home)).rig.app.state();
    expect(album.pages.ann.stars.classic).toEqual([3, 2, 1]);
    expect(Object.values(album.honours)).toMatchObject([{ score: 1 }]);
  });

  test('stays until they are on the disk', async () => {
    const home = homeWith(cardOf(1));
    const disk = faultyDisk((call, path) => call === 'write' && /album/.test(path) && 'ENOSPC');
    const { rig } = await afterTitle(home, { disk, service: noRounds });
    await deleteCard(rig);
    expect(cards(home)).toHaveLength(2);
    disk.heal();
    await rig.wait(3000);
    expect([cards(home), storedAlbum(home).rounds]).toEqual([[], ['round-1']]);
  });
});
