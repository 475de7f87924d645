import { BADGES, PLAYER_COLOURS, type Player } from '../../core/player.ts';
import { capitalised } from '../../core/wording.ts';
import { print } from '../../tandy/print.ts';
import type { Game } from '../../ui/game.ts';
import { ask } from '../../ui/menus/dialog.ts';
import { cycle, type Item } from '../../ui/menus/item.ts';
import { menuScreen } from '../../ui/menus/menu-screen.ts';
import { drawBadge } from '../../ui/pictures/badges.ts';
import { drawPanel, MIDDLE } from '../../ui/pictures/page.ts';
import type { Screen } from '../../ui/screen.ts';
import { BADGE_TUNES } from '../../ui/sounds.ts';
import { setPlayers } from '../../ui/state.ts';
import { nameScreen } from './name-screen.ts';
import { helpItem } from './seats.ts';
import { statsScreen } from './stats-screen.ts';

const COLOUR_NAMES: Readonly<Record<Player['colour'], string>> = {
  7: 'Silver',
  9: 'Blue',
  10: 'Green',
  11: 'Sky',
  12: 'Red',
  13: 'Pink',
  14: 'Yellow',
  15: 'White',
};

export function playerScreen(game: Game, opened: Player): Screen {
  let player = opened;
  const roster = (): readonly Player[] => game.state().roster.players;

  function change(changed: Partial<Player>): void {
    player = { ...player, ...changed };
    setPlayers(
      game.store,
      roster().map((other) => (other.id === player.id ? player : other)),
    );
    if (changed.badge) game.play(BADGE_TUNES[player.badge]);
  }

  function remove(): void {
    setPlayers(
      game.store,
      roster().filter(({ id }) => id !== player.id),
    );
    game.back();
  }

  const items = (): Item[] => [
    {
      label: 'Name',
      value: player.name,
      act: () => game.open(nameScreen(game, 'New name', player, change)),
    },
    {
      label: 'Animal',
      value: capitalised(player.badge),
      note: 'Its tune plays when it is your turn.',
      adjust: (step) => change({ badge: cycle(BADGES, player.badge, step) }),
    },
    {
      label: 'Colour',
      value: COLOUR_NAMES[player.colour],
      adjust: (step) => change({ colour: cycle(PLAYER_COLOURS, player.colour, step) }),
    },
    helpItem(player.help, (help) => change({ help })),
    { label: 'Best rounds and chart', act: () => game.open(statsScreen(game, player)) },
    {
      label: 'Remove this player',
      act: () =>
        ask(game, `Remove ${player.name}? Their cards stay in the history.`, 'Remove', remove),
    },
  ];

  return menuScreen(game, {
    title: 'Player',
    items,
    area: [30, 74, 289, 151],
    decorate(screen) {
      drawPanel(screen, [27, 21, 292, 66], player.colour);
      drawBadge(screen, player.badge, 44, 28, 4);
      print(screen, player.name, MIDDLE + 22, 37, player.colour, { align: 'centre', scale: 2 });
    },
  });
}
