import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { recallAddress } from '../../../electron/browser/address.ts';
import { renderCard } from '../../../electron/export/render-card.ts';
import { openStore } from '../../../electron/store/open-store.ts';
import { FIRST_PAGE, faultyDisk, filesIn, tempFolder } from './fixtures.ts';

// Families have files like these. When a format changes, add samples and leave these as they are.
const V1 = new URL('../../samples/v1/', import.meta.url);

function openSamples() {
  const home = tempFolder();
  cpSync(new URL('home', V1), home, { recursive: true });
  return { home, store: openStore(home) };
}

test('a data folder of version 1 opens whole', async () => {
  const { home, store } = openSamples();
  const files = filesIn(home);
  expect(await store.open()).toMatchObject({
    roster: { players: [{ name: 'Zoë' }, { name: '민준', help: 'lots' }] },
    settings: { volume: 4, holes: 3 },
    unfinished: [{ id: 'sunday', turn: { strokes: 1, ball: [88, 100] } }],
    courses: [{ id: 'back-yard', course: { name: 'Back Yard', holes: [{ par: 2 }] } }],
    draft: { courseId: 'back-yard', index: 1, hole: { name: 'Puddle' } },
    notices: [],
  });
  expect(await store.loadDesktopState()).toMatchObject({ window: { width: 960 } });
  expect((await store.listHistory(FIRST_PAGE)).value.cards).toMatchObject([
    { id: 'saturday', winners: [{ name: 'Zoë' }], toPar: -1 },
  ]);
  expect(await store.takeNotices()).toEqual([]);
  await store.flush();
  expect(filesIn(home)).toMatchObject(files);
});

test('a summary of version 1 stands in for the rounds that it lists', async () => {
  const { home, store } = openSamples();
  const page = await store.listHistory(FIRST_PAGE);
  await store.flush();
  cpSync(new URL('summary.json', V1), join(home, 'summary.json'));
  const [{ stamp }] = JSON.parse(filesIn(home)['summary.json']).rounds;
  const disk = faultyDisk((call, path) => call === 'read' && /history/.test(path) && 'EACCES');
  expect(await openStore(home, { ...disk, stampOf: () => stamp }).listHistory(FIRST_PAGE)).toEqual(
    page,
  );
});

test('an address of version 1 is recalled', async () => {
  expect(await recallAddress(fileURLToPath(V1))).toMatchObject({ port: 41_989 });
});

test('a stored round still exports as the same scorecard', async () => {
  const round = await openSamples().store.loadRound('saturday');
  expect(Buffer.from(renderCard(round.value, 'json').value).toString()).toBe(
    readFileSync(new URL('scorecard.json', V1), 'utf8'),
  );
});
