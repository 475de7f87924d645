import { STICKER_NAMES } from '../../../renderer/album/stickers/names.ts';
import { BIG_NINE } from '../../../renderer/big-golf/rules/course.ts';
import { EMPTY_ALBUM } from '../../../renderer/core/album.ts';
import { holeKey } from '../../../renderer/core/honours.ts';
import { ok } from '../../../renderer/core/result.ts';
import { startRound } from '../../../renderer/core/start-round.ts';
import { SHIPPED } from '../../../renderer/minigolf/catalogue.ts';
import { TRICK_SHOTS } from '../../../renderer/minigolf/trick-shots/table.ts';
import { point } from '../../../renderer/tandy/framebuffer.ts';
import { startRig } from '../app/rig.ts';

export const NOON = Date.UTC(2026, 5, 1, 12);

/** To look at, and not to watch: its stroke is not one that holes. */
export const honourOf = ({ id, name, badge, colour }, score, changes = {}) => ({
  holder: { id, name, badge, colour },
  par: 2,
  score,
  round: 'old',
  time: NOON,
  game: 'minigolf',
  rules: 2,
  house: { limit: 7, lipOut: false, team: false },
  seed: 1,
  hole: 0,
  seat: 0,
  strokes: [
    {
      strokes: 0,
      ball: null,
      help: 'none',
      stroke: { type: 'stroke', angle: 0, power: 1, tick: 0 },
    },
  ],
  ...changes,
});

/** Every page partly filled, and differently for each player. */
export function wellUsedAlbum(players, round = undefined) {
  const courses = [...SHIPPED, { name: 'links', course: BIG_NINE }];
  const pageAt = (seat) => ({
    stars: Object.fromEntries(
      courses.map(({ name, course }, at) => [
        name,
        course.holes.map((_, hole) => (hole < 15 - at - seat ? 1 + ((hole + at + seat) % 3) : 0)),
      ]),
    ),
    stickers: Object.fromEntries(
      STICKER_NAMES.flatMap((name, at) =>
        (at + seat) % 3 === 1
          ? []
          : [[name, { time: NOON + at, round: at < 11 - 2 * seat ? round : 'old' }]],
      ),
    ),
    trickShots: Object.fromEntries(
      TRICK_SHOTS.slice(seat, 23).map(({ id }, at) => [id, (at + 3) % 4]),
    ),
  });
  const honours = courses.flatMap(({ course }) =>
    course.holes.slice(0, -3).map((_, hole) => [
      holeKey(course, hole),
      honourOf(players[hole % players.length], hole === 1 ? 10 : 1 + (hole % 4), {
        hadCaddie: hole % 4 === 1,
      }),
    ]),
  );
  return {
    ...EMPTY_ALBUM,
    pages: Object.fromEntries(players.map(({ id }, seat) => [id, pageAt(seat)])),
    honours: Object.fromEntries(honours),
  };
}

export const rigWithAlbum = (players, album, { service = {}, ...more } = {}) =>
  startRig({
    players,
    service: { openAlbum: async () => ok({ album, unread: [] }), ...service },
    ...more,
  });

/** After three holes of Classic in par, with many stickers from that round. */
export function atNewStickers(players) {
  const course = { ...SHIPPED[0].course, holes: SHIPPED[0].course.holes.slice(0, 3) };
  const setUp = { id: 'today', game: 'minigolf', rules: 2, source: 'classic', course, players };
  const scores = players.map(() => course.holes.map(({ par }) => par));
  const round = { ...startRound(setUp), scores, turn: null };
  const routes = [{ name: 'title' }, { name: 'newStickers', round }];
  const album = wellUsedAlbum(players, round.id);
  const state = { ...startRig({ players }).app.state(), routes, round, album, unreadRounds: [] };
  return startRig({ state });
}

/** Whether this picture is anywhere on the screen, whole. */
export function showsArt(screen, art, scale = 1) {
  const dots = art.flatMap((row, y) =>
    [...row].flatMap((mark, x) =>
      mark === '.' ? [] : [[x * scale, y * scale, Number.parseInt(mark, 16)]],
    ),
  );
  const isAt = (left, top) => dots.every(([x, y, ink]) => point(screen, left + x, top + y) === ink);
  for (let top = 0; top < 200; top++)
    for (let left = 0; left < 320; left++) if (isAt(left, top)) return true;
  return false;
}
