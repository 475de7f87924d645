import type { Game } from '../../ui/game.ts';
import { menuScreen } from '../../ui/menus/menu-screen.ts';
import { ICONS } from '../../ui/pictures/icons.ts';
import type { Screen } from '../../ui/screen.ts';
import { newPlayerScreen } from './name-screen.ts';
import { playerScreen } from './player-screen.ts';
import { playerItem } from './seats.ts';

export const rosterScreen = (game: Game): Screen =>
  menuScreen(game, {
    title: 'Players',
    items: () => [
      ...game.state().roster.players.map((player) => ({
        ...playerItem(player),
        note: 'Change name, animal, colour or help, or see their best rounds.',
        act: () => game.open(playerScreen(game, player)),
      })),
      {
        label: 'New player',
        icon: ICONS.plus,
        act: () =>
          game.open(newPlayerScreen(game, (player) => game.open(playerScreen(game, player)))),
      },
    ],
  });
