import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { AlbumSchema, EMPTY_ALBUM, joinAlbums, pageOf } from '../../../renderer/core/album.ts';
import { sized } from '../../soak.ts';

const some = (names, value) =>
  fc.dictionary(fc.constantFrom(...names), value, { noNullPrototype: true });
const upTo = (max, min = 0) => fc.integer({ min, max });
const roundId = fc.constantFrom('a', 'b', 'c');

const anyHonour = fc.record({ score: upTo(3, 1), time: upTo(2), round: roundId }).map((won) => ({
  holder: { id: 'ann', name: 'Ann', badge: 'cat', colour: 12 },
  ...won,
  ...{ par: 2, game: 'minigolf', rules: 2, house: {}, seed: 0, hole: 0, seat: 0, strokes: [] },
}));

const anyPage = fc.record({
  stars: some(['classic', 'links'], fc.array(upTo(3), { maxLength: 4 })),
  stickers: some(['ace', 'splash'], fc.record({ time: upTo(2), round: roundId })),
  trickShots: some(['1', 'loop'], upTo(3)),
});

const anyAlbum = fc
  .record({
    pages: some(['ann', 'ben'], anyPage),
    honours: some(['x', 'y'], anyHonour),
    rounds: fc.uniqueArray(roundId),
  })
  .map((parts) => v.parse(AlbumSchema, { ...EMPTY_ALBUM, ...parts, rounds: parts.rounds.sort() }));

const holdsFor = (check) =>
  fc.assert(fc.property(anyAlbum, anyAlbum, anyAlbum, check), {
    seed: 1,
    numRuns: sized(100, 5000),
  });

test('albums join alike in any order, however often', () => {
  holdsFor((a, b, c) => {
    const whole = joinAlbums(joinAlbums(a, b), c);
    expect(joinAlbums(c, joinAlbums(b, a))).toEqual(whole);
    expect(joinAlbums(joinAlbums(a, c), b)).toEqual(whole);
    expect(joinAlbums(whole, b)).toEqual(whole);
  });
});

test('joining takes nothing away', () => {
  holdsFor((a, b) => {
    const whole = joinAlbums(a, b);
    for (const [id, page] of Object.entries(a.pages)) {
      const { stars, stickers, trickShots } = whole.pages[id];
      for (const [course, row] of Object.entries(page.stars))
        expect(row.filter((won, hole) => !(stars[course][hole] >= won))).toEqual([]);
      for (const [name, { time }] of Object.entries(page.stickers))
        expect(stickers[name].time).toBeLessThanOrEqual(time);
      for (const [name, won] of Object.entries(page.trickShots))
        expect(trickShots[name]).toBeGreaterThanOrEqual(won);
    }
    for (const [key, { score }] of Object.entries(a.honours))
      expect(whole.honours[key].score).toBeLessThanOrEqual(score);
    expect(whole.rounds).toEqual(expect.arrayContaining(a.rounds));
  });
});

test('a player has an empty page until they win something, whatever their id', () => {
  expect(pageOf(EMPTY_ALBUM, 'constructor')).toEqual({ stars: {}, stickers: {}, trickShots: {} });
});
