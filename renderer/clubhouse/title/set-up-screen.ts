import { type GameName, MAX_PLAYERS, type Seat, STRENGTHS } from '../../core/round.ts';
import { LIGHT_GREEN } from '../../tandy/palette.ts';
import type { Game } from '../../ui/game.ts';
import type { Item } from '../../ui/menus/item.ts';
import { menuScreen } from '../../ui/menus/menu-screen.ts';
import { ICONS } from '../../ui/pictures/icons.ts';
import type { Screen } from '../../ui/screen.ts';
import { changeSettings } from '../../ui/state.ts';
import { newPlayerScreen } from '../players/name-screen.ts';
import { playerItem, RIVALS, rivalItem } from '../players/seats.ts';

/** Last time's players, in the order in which they were ticked, and then the rivals. */
export function chosenSeats(game: Game): Seat[] {
  const { roster, settings } = game.state();
  const people = settings.players.flatMap(
    (id) => roster.players.find((player) => player.id === id) ?? [],
  );
  return [...people, ...settings.rivals.map((strength) => RIVALS[strength])].slice(0, MAX_PLAYERS);
}

/** The list with the choice taken out, or put in if there is a seat for it. */
function toggled<Choice>(game: Game, list: readonly Choice[], choice: Choice): Choice[] {
  if (list.includes(choice)) return list.filter((other) => other !== choice);
  if (chosenSeats(game).length < MAX_PLAYERS) return [...list, choice];
  game.refuse(`Only ${MAX_PLAYERS} can play at once.`);
  return [...list];
}

function whoPlays(game: Game): Item[] {
  const { roster, settings } = game.state();
  const togglePlayer = (id: string): void =>
    changeSettings(game.store, { players: toggled(game, settings.players, id) });
  return [
    ...roster.players.map((player) => ({
      ...playerItem(player),
      isTicked: settings.players.includes(player.id),
      act: () => togglePlayer(player.id),
    })),
    {
      label: 'New player',
      icon: ICONS.plus,
      act: () => game.open(newPlayerScreen(game, ({ id }) => togglePlayer(id))),
    },
    ...STRENGTHS.map((strength) => ({
      ...rivalItem(strength),
      isTicked: settings.rivals.includes(strength),
      act: () => changeSettings(game.store, { rivals: toggled(game, settings.rivals, strength) }),
    })),
  ];
}

export function setUpScreen(game: Game, name: GameName): Screen {
  const sport = game.sports[name];

  function start(): void {
    const seats = chosenSeats(game);
    if (seats.length > 0) sport.begin(game, seats);
    else if (game.state().roster.players.length > 0) game.refuse('Tick who is playing first.');
    else
      game.open(newPlayerScreen(game, ({ id }) => changeSettings(game.store, { players: [id] })));
  }

  function items(): Item[] {
    const { choices } = sport.setUp(game);
    const { length } = chosenSeats(game);
    const value = `${length} playing`;
    return [
      { label: 'Start', icon: ICONS.play, ink: LIGHT_GREEN, value, act: start },
      ...choices,
      ...whoPlays(game),
    ];
  }

  return menuScreen(game, {
    title: 'Who is playing?',
    aside: () => sport.setUp(game).course,
    items,
  });
}
