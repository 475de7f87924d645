import { expect, test } from 'vitest';
import { openStore } from '../../../electron/store/open-store.ts';
import { albumWith } from '../../../renderer/core/album.ts';
import { filesIn, finished, OK, putFiles, tempFolder } from './fixtures.ts';

const withStars = (classic, rounds = []) => ({
  ...albumWith('ann', { stars: { classic } }),
  rounds,
});
const starsIn = async (store) => (await store.openAlbum()).value.album.pages.ann.stars.classic;

function storeWith(files) {
  const home = tempFolder();
  putFiles(home, files);
  return { home, store: openStore(home) };
}

test('a save adds to what another computer has stored meanwhile', async () => {
  const { home, store } = storeWith({ 'album.json': withStars([3, 1]) });
  expect(await store.saveAlbum(withStars([1, 2, 1]))).toEqual(OK);
  expect(await starsIn(store)).toEqual([3, 2, 1]);
  expect(Object.keys(filesIn(home))).toEqual(['album.json', 'album.json.bak']);
});

test('an old backup, its spare and a conflicted copy are all joined', async () => {
  const { store } = storeWith({
    'album.json': withStars([3]),
    'album.json.bak': withStars([1, 2]),
    'album (conflicted copy).json': withStars([0, 0, 1]),
  });
  expect(await starsIn(store)).toEqual([3, 2, 1]);
  expect(await store.takeNotices()).toMatchObject([{ cause: 'strayTakenIn' }]);
});

test('a damaged album comes back from its spare', async () => {
  const { store } = storeWith({ 'album.json': '{"form', 'album.json.bak': withStars([2]) });
  expect(await starsIn(store)).toEqual([2]);
  expect(await store.takeNotices()).toMatchObject([{ subject: 'album', recovery: 'restored' }]);
});

test("a later version's stickers and courses are kept", async () => {
  const page = { stars: { jungle: [3] }, stickers: { moonWalk: { time: 5 } } };
  const { store } = storeWith({ 'album.json': albumWith('ann', page) });
  await store.saveAlbum(withStars([1]));
  expect((await store.openAlbum()).value.album.pages.ann).toMatchObject(page);
});

test('the finished rounds that it has not taken in are listed, the oldest first', async () => {
  const { store } = storeWith({ 'album.json': withStars([1], ['b', 'gone']) });
  for (const id of ['c', 'b', 'a']) await store.saveRound(finished({ id }));
  expect((await store.openAlbum()).value).toMatchObject({
    album: { rounds: [] },
    unread: ['a', 'c'],
  });
  expect((await store.loadRounds(['a', 'gone'])).value).toEqual([finished({ id: 'a' })]);
});
