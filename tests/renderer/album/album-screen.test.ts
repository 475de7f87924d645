import { expect, test } from 'vitest';
import { STICKER_NAMES } from '../../../renderer/album/stickers/names.ts';
import { albumWith, EMPTY_ALBUM, joinAlbums } from '../../../renderer/core/album.ts';
import { fail, ok } from '../../../renderer/core/result.ts';
import { TRICK_SHOTS } from '../../../renderer/minigolf/trick-shots/table.ts';
import { point } from '../../../renderer/tandy/framebuffer.ts';
import { BLUE, YELLOW } from '../../../renderer/tandy/palette.ts';
import { LONG_NAMES, playersNamed, startRig } from '../app/rig.ts';
import { placeOf } from '../app/sight.ts';
import { NOON, rigWithAlbum } from './fixtures.ts';

const PLAYERS = playersNamed(['Ann', 'Ben']);
const ALBUM = joinAlbums(
  albumWith('p0', {
    stars: { classic: [1, 2, 3], links: [2], 'a later course': [3] },
    trickShots: { [TRICK_SHOTS[1].id]: 2, 'a later shot': 3 },
    stickers: { splash: { time: NOON }, aLaterSticker: { time: NOON } },
  }),
  albumWith('p1', { stars: { classic: [3] } }),
);

async function atAlbum(players = PLAYERS, album = ALBUM, options = {}) {
  const rig = rigWithAlbum(players, album, options);
  await rig.choose('Album and cards', 'Albums');
  if (players.length > 1) await rig.press('Enter');
  return rig;
}

const top = (rig) => rig.app.state().routes.at(-1);

function countOf(screen, colour, [left, upper, right, bottom]) {
  let count = 0;
  for (let y = upper; y <= bottom; y++)
    for (let x = left; x <= right; x++) count += Number(point(screen, x, y) === colour);
  return count;
}

test('the cover counts what this version knows, and leads to the chart', async () => {
  const rig = await atAlbum();
  expect(rig.said()).toMatch(/^Ann’s album\. Stars: 8, Stickers: 1, /);
  expect(rig.app.isMoving()).toBe(false);
  await rig.press('ArrowDown', 'Enter');
  expect(top(rig)).toMatchObject({ name: 'stats', player: { name: 'Ann' } });
});

test('a played hole is in colour over its stars, and any other is only a shape', async () => {
  const rig = await atAlbum();
  await rig.press('c');
  expect(rig.said()).toMatch(/^Classic\. 6 of 54 stars/);
  const cells = [0, 1, 2, 3].map((column) => 7 + column * 51);
  const stars = cells.map((x) => countOf(rig.pixels(), YELLOW, [x, 76, x + 50, 84]));
  expect(stars.map((pixels) => pixels / stars[0])).toEqual([1, 2, 3, 0]);
  const floors = cells.map((x) => countOf(rig.pixels(), BLUE, [x, 47, x + 50, 74]) > 50);
  expect(floors).toEqual([true, true, true, false]);

  await rig.press('ArrowDown');
  expect(rig.said()).toBe('1. First Putt, 1 star, Hole out in 2 for two stars.');
  await rig.press('ArrowDown', 'ArrowDown', 'ArrowDown');
  expect(rig.said()).toMatch(/^13\. .*, 0 stars, Finish this hole/);
});

test('the player changes on the same page, by arrows or by a click', async () => {
  const rig = await atAlbum();
  await rig.press('c', 'ArrowUp', 'ArrowRight');
  expect(rig.said()).toMatch(/^Ben’s album\. Classic\. 3 of 54 stars/);
  await rig.clickAt(286, 8);
  expect(rig.said()).toMatch(/^Ann’s album\. Classic\. 6 of 54 stars/);
});

test('clicks reach every player of a large family', async () => {
  const players = playersNamed([...LONG_NAMES, 'Io', 'Jo', 'Kit', 'Lu']);
  const rig = await atAlbum(players);
  const reached = new Set();
  for (let pass = 0; pass < 2; pass++) {
    for (let x = pass ? 125 : 110; x < 320; x += 10) {
      await rig.clickAt(x, 8);
      reached.add(top(rig).playerId);
    }
  }
  expect(reached.size).toBe(players.length);
});

test('every sticker says how it is won, and when', async () => {
  const rig = await atAlbum();
  await rig.press('ArrowRight', 'ArrowDown');
  const said = [];
  for (const _ of STICKER_NAMES) {
    said.push(rig.said());
    await rig.press('ArrowRight');
  }
  expect(new Set(said).size).toBe(STICKER_NAMES.length);
  expect(said.filter((words) => !words.includes('Still to win'))).toEqual([
    expect.stringMatching(/^Splash!, Won 2026-06-0[12], Send your ball/),
  ]);
});

test('the last page has the stars of the trick shots', async () => {
  const rig = await atAlbum();
  await rig.press('ArrowLeft');
  expect(rig.said()).toMatch(/^Trick shots\. 2 of 90 stars/);
  await rig.press('ArrowDown', 'ArrowRight');
  expect(rig.said()).toContain(`2. ${TRICK_SHOTS[1].name}, 2 stars`);
});

test('a trick shot is played from the album by its owner alone, and leads back to the page', async () => {
  const rig = await atAlbum();
  await rig.press('End', 'ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowDown', 'ArrowRight', 'Enter');
  expect(top(rig)).toMatchObject({ name: 'trickAim', session: { index: 1 } });
  expect(top(rig).session.players.map(({ name }) => name)).toEqual(['Ben']);
  await rig.press('Escape');
  await rig.choose('Next trick shot');
  expect(top(rig).session.index).toBe(2);
  await rig.press('Escape');
  await rig.choose('Stop practising');
  expect(rig.said()).toMatch(/^Ben’s album\. 2\. /);
});

test("the pointer's arrows turn the page even after it has crossed the pictures", async () => {
  const rig = await atAlbum();
  await rig.press('c');
  await rig.clickAt(30, 60);
  expect(rig.said()).toMatch(/^1\. First Putt/);
  await rig.clickAt(...placeOf(rig.pixels(), '▶'));
  expect(rig.said()).toMatch(/^Adventure/);
});

test('a picture chosen by key stays chosen while the pointer goes to the Enter cap', async () => {
  const rig = await atAlbum();
  await rig.press('ArrowDown');
  rig.gate.send({ type: 'hover', x: 160, y: 172 });
  await rig.clickAt(...placeOf(rig.pixels(), 'Enter'));
  expect(top(rig).name).toBe('stats');
});

test('an animal under the menu opens its album', async () => {
  const rig = rigWithAlbum(PLAYERS, ALBUM);
  await rig.choose('Album and cards');
  await rig.clickAt(184, 120);
  expect(rig.said()).toMatch(/^Ben’s album/);
});

test('a family of one goes straight in, and a family of none is asked for a player', async () => {
  expect((await atAlbum(PLAYERS.slice(0, 1))).said()).toMatch(/^Ann’s album/);
  const rig = await atAlbum([]);
  expect(rig.said()).toMatch(/Add a player/);
  await rig.press('Enter');
  expect(top(rig).name).toBe('roster');
});

test('an album says so while there is more to read, and opens even if it cannot be read', async () => {
  const openAlbum = async () => fail({ cause: 'diskFull' });
  const rig = await atAlbum(PLAYERS, undefined, { service: { openAlbum } });
  expect(rig.app.state().album).toBeUndefined();
  expect(rig.said()).toMatch(/Stars: 0.*The saved album cannot be read now/);

  const state = { ...rig.app.state(), album: EMPTY_ALBUM, unreadRounds: ['a', 'b'] };
  const reading = startRig({ state, service: { loadRounds: async () => ok([]) } });
  expect(placeOf(reading.pixels(), 'still to read: 2')).toBeDefined();
  await reading.settle();
  expect(() => placeOf(reading.pixels(), 'still to read')).toThrow();
});
