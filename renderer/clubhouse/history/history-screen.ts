import { dayOf, listNames } from '../../core/wording.ts';
import type { Game } from '../../ui/game.ts';
import { menuScreen } from '../../ui/menus/menu-screen.ts';
import { ICONS } from '../../ui/pictures/icons.ts';
import type { Screen } from '../../ui/screen.ts';
import { resumeRound, whereabouts } from '../round/flow.ts';
import { cardsScreen, WIDE_LIST } from './cards-screen.ts';
import { chooseFile } from './open-file.ts';
import { recordsScreen } from './records-screen.ts';

const unfinishedScreen = (game: Game): Screen =>
  menuScreen(game, {
    title: 'Unfinished rounds',
    empty: 'Every round is finished.',
    area: WIDE_LIST,
    items: () =>
      game.state().unfinished.map((round) => ({
        label: whereabouts(round),
        icon: ICONS.play,
        value: dayOf(round.startedAt),
        note:
          round.players.length > 4
            ? `${round.players[0]?.name} and ${round.players.length - 1} others`
            : listNames(round.players),
        act: () => resumeRound(game, round),
      })),
  });

export const historyScreen = (game: Game): Screen =>
  menuScreen(game, {
    title: 'History',
    items: () => [
      {
        label: 'Scorecards',
        icon: ICONS.card,
        note: 'Open, watch or export any finished round.',
        act: () => game.open(cardsScreen(game)),
      },
      { label: 'Course records', icon: ICONS.trophy, act: () => game.open(recordsScreen(game)) },
      {
        label: 'Unfinished rounds',
        icon: ICONS.play,
        value: `${game.state().unfinished.length}`,
        act: () => game.open(unfinishedScreen(game)),
      },
      {
        label: 'Open a round file',
        icon: ICONS.disk,
        note: 'From this computer or another. You can also drop it on the window.',
        act: () => chooseFile(game),
      },
    ],
  });
