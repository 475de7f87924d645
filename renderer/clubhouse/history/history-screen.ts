import type { Round } from '../../core/round.ts';
import { dayOf, listNames } from '../../core/wording.ts';
import { call } from '../../ui/change.ts';
import { menuScreen, WIDE_AREA } from '../../ui/menus/menu-screen.ts';
import { open } from '../../ui/navigation.ts';
import { ICONS } from '../../ui/pictures/icons.ts';
import { resumeRound, whereabouts } from '../round/flow.ts';

declare module '../../ui/state.ts' {
  interface Routes {
    history: object;
    unfinished: object;
  }
}

export const historyScreen = menuScreen<'history'>(({ state }) => ({
  title: 'History',
  items: [
    {
      label: 'Scorecards',
      icon: ICONS.card,
      note: 'Open, watch or export any finished round.',
      act: open({ name: 'cards', page: 0, listed: { total: 0, cards: [] } }),
    },
    { label: 'Course records', icon: ICONS.trophy, act: open({ name: 'records', records: [] }) },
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

const whoPlayed = ({ players }: Round): string =>
  players.length > 4 ? `${players[0]?.name} and ${players.length - 1} others` : listNames(players);

export const unfinishedScreen = menuScreen<'unfinished'>(({ state }) => ({
  title: 'Unfinished rounds',
  empty: 'Every round is finished.',
  area: WIDE_AREA,
  items: state.unfinished.map((round) => ({
    label: whereabouts(round),
    icon: ICONS.play,
    value: dayOf(round.startedAt),
    note: whoPlayed(round),
    act: resumeRound(round),
  })),
}));
