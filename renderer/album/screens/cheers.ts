import { type Album, honourOn, pageOf } from '../../core/album.ts';
import type { Badge } from '../../core/player.ts';
import { is1989, playerAt, type Round } from '../../core/round.ts';
import { listNames } from '../../core/wording.ts';
import { tune } from '../../tandy/sound-chip.ts';
import {
  all,
  type Change,
  type Context,
  given,
  type MaybeChange,
  play,
  say,
  set,
  startTimer,
} from '../../ui/change.ts';
import type { Cheer } from '../../ui/cheer.ts';
import { ICONS } from '../../ui/pictures/icons.ts';
import type { Feature } from '../../ui/screen.ts';
import type { RouteName, State } from '../../ui/state.ts';
import { STICKERS, stickerArt } from '../stickers/looks.ts';
import { STICKER_NAMES } from '../stickers/names.ts';

// What a round or a trick shot adds to the album is cheered as it arrives, one thing after another.

type News = Cheer & { readonly words: string };

declare module '../../ui/state.ts' {
  interface State {
    readonly cheersToCome?: readonly News[];
  }
}

declare module '../../ui/effect.ts' {
  interface Timers {
    nextCheer: null;
  }
}

/** The hole's own result is seen and heard first. */
const FIRST_AFTER_MILLISECONDS = 1200;
const CHEER_MILLISECONDS = 2800;

type Winner = { readonly id?: string | undefined; readonly name: string; readonly badge: Badge };

/** Those that these players did not have before, and won in this round, or else in none. */
const stickerNews = (
  players: readonly Winner[],
  roundId: string | undefined,
  album: Album,
  before: Album,
): News[] =>
  STICKER_NAMES.flatMap((name) => {
    const winners = players.filter(({ id }) => {
      const won = pageOf(album, id).stickers[name];
      return won && won.round === roundId && !pageOf(before, id).stickers[name];
    });
    if (winners.length === 0) return [];
    const { title } = STICKERS[name];
    return {
      picture: stickerArt(name),
      heading: 'New sticker!',
      detail: title,
      badges: winners.map(({ badge }) => badge),
      words: `For the album: a new sticker for ${listNames(winners)}, ${title}`,
    };
  });

function honourNews(round: Round, album: Album, before: Album): News[] {
  return round.course.holes.flatMap(({ par }, hole) => {
    const [now, was] = [honourOn(album, round.course, hole), honourOn(before, round.course, hole)];
    if (!now || now.round !== round.id || now.hole !== hole) return [];
    // Any first score holds a hole, so that alone is no news.
    if (now.score >= (was?.score ?? par + 1)) return [];
    const { name, badge } = playerAt(
      round,
      round.players.findIndex(({ id }) => id === now.holder.id),
    );
    return {
      picture: ICONS.crown,
      heading: 'Best score yet!',
      detail: name,
      badges: [badge],
      words: `For the album: ${name} takes this hole on the honours board.`,
    };
  });
}

const TRICK_SHOT_ROUTES: readonly RouteName[] = ['trickAim', 'trickStroke', 'trickHoled'];

const isPlaying = ({ state, screens }: Context): boolean =>
  state.routes.some(({ name }) => screens[name].phase || TRICK_SHOT_ROUTES.includes(name));

/** A trick shot goes into the album as it is struck, and its news waits for the ball. */
const isTrickRolling = ({ routes }: State): boolean =>
  routes.some(({ name }) => name === 'trickStroke');

function newsIn(state: State, album: Album, before: Album): News[] {
  const { round, roster } = state;
  if (isTrickRolling(state)) return stickerNews(roster.players, undefined, album, before);
  if (!round || is1989(round)) return [];
  // The last stickers would give away who won. They have their page after the podium.
  const players = round.turn
    ? round.players.map(({ id }, seat) => ({ id, ...playerAt(round, seat) }))
    : [];
  return [...honourNews(round, album, before), ...stickerNews(players, round.id, album, before)];
}

const awaitFirst: Change = startTimer('nextCheer', FIRST_AFTER_MILLISECONDS);

function queueNews(state: State, before: State): MaybeChange {
  const { album, cheer, cheersToCome = [] } = state;
  if (!album || !before.album || album === before.album) return undefined;
  const news = newsIn(state, album, before.album);
  const isIdle = !cheer && cheersToCome.length === 0;
  return (
    news.length > 0 && all(set({ cheersToCome: [...cheersToCome, ...news] }), isIdle && awaitFirst)
  );
}

const stopCheering: Change = set({ cheer: undefined, cheersToCome: undefined });

const nextCheer: Change = given((context) => {
  const [news, ...cheersToCome] = context.state.cheersToCome ?? [];
  if (!news || !isPlaying(context)) return stopCheering;
  if (isTrickRolling(context.state)) return all(set({ cheer: undefined }), awaitFirst);
  const { words, ...cheer } = news;
  return all(
    set({ cheer, cheersToCome }),
    play(tune('G5 C6 E6 G6:2', 55, { attenuation: 5 })),
    say(words),
    startTimer('nextCheer', CHEER_MILLISECONDS),
  );
});

export const CHEERS = {
  react: (state, before) =>
    all(
      queueNews(state, before),
      state.cheer && given((context) => !isPlaying(context) && stopCheering),
    ),
  answers: { nextCheer: () => nextCheer },
  resume: given(({ state }) => (state.cheer || state.cheersToCome) && awaitFirst),
} satisfies Omit<Feature, 'screens'>;
