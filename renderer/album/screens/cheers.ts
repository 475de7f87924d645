import { type Album, honourOn } from '../../core/album.ts';
import { is1989, playerAt, type Round } from '../../core/round.ts';
import { stickersWonIn } from '../../core/round-gains.ts';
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
import type { State } from '../../ui/state.ts';
import { STICKERS, stickerArt } from '../stickers/looks.ts';
import { STICKER_NAMES } from '../stickers/names.ts';

// What the round in play adds to the album is cheered as it arrives, one thing after another.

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

function stickerNews(round: Round, album: Album, before: Album): News[] {
  // The last stickers would give away who won. They have their page after the podium.
  if (!round.turn) return [];
  return STICKER_NAMES.flatMap((name) => {
    const has = (it: Album, seat: number): boolean => stickersWonIn(it, round, seat).includes(name);
    const winners = round.players.flatMap((_, seat) =>
      has(album, seat) && !has(before, seat) ? playerAt(round, seat) : [],
    );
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
}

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

const isPlaying = ({ state, screens }: Context): boolean =>
  state.routes.some(({ name }) => screens[name].phase);

const awaitFirst: Change = startTimer('nextCheer', FIRST_AFTER_MILLISECONDS);

function queueNews({ round, album, cheer, cheersToCome = [] }: State, before: State): MaybeChange {
  if (!round || !album || !before.album || album === before.album || is1989(round))
    return undefined;
  const news = [
    ...honourNews(round, album, before.album),
    ...stickerNews(round, album, before.album),
  ];
  return (
    news.length > 0 &&
    all(
      set({ cheersToCome: [...cheersToCome, ...news] }),
      !cheer && cheersToCome.length === 0 && awaitFirst,
    )
  );
}

const stopCheering: Change = set({ cheer: undefined, cheersToCome: undefined });

const nextCheer: Change = given((context) => {
  const [news, ...cheersToCome] = context.state.cheersToCome ?? [];
  if (!news || !isPlaying(context)) return stopCheering;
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
