import { visibleName } from '../../core/course-names.ts';
import type { Round } from '../../core/round.ts';
import { gameAndRules } from '../../core/scorecard.ts';
import { dayOf, listNames } from '../../core/wording.ts';
import type { Art } from '../../tandy/art.ts';
import { shorten } from '../../tandy/print.ts';
import { all, type Change, call, given, save, set, toastOnceSaved } from '../../ui/change.ts';
import { questionScreen } from '../../ui/menus/dialog.ts';
import type { Item } from '../../ui/menus/item.ts';
import { menuScreen, WIDE_AREA } from '../../ui/menus/menu-screen.ts';
import { back, open } from '../../ui/navigation.ts';
import { ICONS } from '../../ui/pictures/icons.ts';
import { extended } from '../../ui/screen.ts';
import type { State } from '../../ui/state.ts';
import { resumeRound, whereabouts } from '../round/flow.ts';
import { drawFamily, playerInFamilyAt } from './family-row.ts';

declare module '../../ui/state.ts' {
  interface Routes {
    history: object;
    unfinished: object;
    pickUnwanted: object;
    /** A finished round or an unfinished one. */
    removeRound: { round: Round };
  }
}

/** A family of one has nobody to choose between. */
const openAlbums = ({
  roster: {
    players: [first, second],
  },
}: State): Change =>
  open(first && !second ? { name: 'album', playerId: first.id } : { name: 'albums' });

const historyMenu = menuScreen<'history'>(({ state }) => ({
  title: 'Album and cards',
  decorate: (screen) => drawFamily(screen, state),
  items: [
    {
      label: 'Albums',
      icon: ICONS.book,
      note: 'Every player’s stars and stickers.',
      act: openAlbums(state),
    },
    {
      label: 'Honours board',
      icon: ICONS.crown,
      note: 'The best score on each hole, with its strokes to watch.',
      act: open({ name: 'honours' }),
    },
    {
      label: 'Scorecards',
      icon: ICONS.card,
      note: 'Open, watch or export any finished round.',
      act: open({ name: 'cards', page: 0 }),
    },
    { label: 'Course records', icon: ICONS.trophy, act: open({ name: 'records' }) },
    {
      label: 'Unfinished rounds',
      icon: ICONS.play,
      value: `${state.unfinished.length}`,
      act: open({ name: 'unfinished' }),
    },
    {
      label: 'Open a round file',
      icon: ICONS.disk,
      note: 'From this computer or another. You can also drop it on the window.',
      act: call('openFile'),
    },
  ],
}));

export const historyScreen = extended(historyMenu, {
  on: {
    click(here, place) {
      const player = playerInFamilyAt(here.state, place);
      return player
        ? open({ name: 'album', playerId: player.id })
        : historyMenu.on.click?.(here, place);
    },
  },
});

const whoPlayed = ({ players }: Round): string =>
  players.length > 4 ? `${players[0]?.name} and ${players.length - 1} others` : listNames(players);

const roundItem = (round: Round, icon: Art, act: Change): Item => ({
  label: whereabouts(round),
  icon,
  value: dayOf(round.startedAt),
  note: [gameAndRules({ mode: round.mode, year: round.house.year }), whoPlayed(round)]
    .filter(Boolean)
    .join(': '),
  act,
});

const THROW_ONE_AWAY: Item = {
  label: 'Throw one away',
  icon: ICONS.cross,
  note: 'For a round that nobody wants to finish.',
  act: open({ name: 'pickUnwanted' }),
};

export const unfinishedScreen = menuScreen<'unfinished'>(({ state: { unfinished } }) => ({
  title: 'Unfinished rounds',
  empty: 'There is no round to finish.',
  area: WIDE_AREA,
  items: [
    ...unfinished.map((round) => roundItem(round, ICONS.play, resumeRound(round))),
    ...(unfinished.length > 0 ? [THROW_ONE_AWAY] : []),
  ],
}));

export const pickUnwantedScreen = menuScreen<'pickUnwanted'>(({ state }) => ({
  title: 'Throw away which round?',
  area: WIDE_AREA,
  items: state.unfinished.map((round) =>
    roundItem(round, ICONS.cross, open({ name: 'removeRound', round })),
  ),
}));

const removeRound = (round: Round): Change =>
  given(({ state }) =>
    all(
      set({
        unfinished: state.unfinished.filter(({ id }) => id !== round.id),
        round: state.round?.id === round.id ? undefined : state.round,
        removedRound: round,
      }),
      save(`round ${round.id}`, { method: 'removeRound', payload: round }),
      toastOnceSaved(round.turn ? 'The round is thrown away.' : 'The card is deleted.'),
    ),
  );

/** Afterwards it closes the screen that opened it, which showed the round. */
export const removeRoundScreen = questionScreen<'removeRound'>(({ route: { round } }) => {
  const which = `${shorten(round.turn ? whereabouts(round) : visibleName(round.course.name), 72)}\n${whoPlayed(round)}`;
  return {
    text: round.turn
      ? `Throw this round away for good?\n${which}`
      : `Delete this card for good, with any record that it holds?\n${which}`,
    yes: round.turn ? 'Throw away' : 'Delete',
    act: all(back, removeRound(round)),
  };
});
