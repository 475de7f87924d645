import type { Player } from '../../core/player.ts';
import { type GameName, MAX_PLAYERS, STRENGTHS } from '../../core/round.ts';
import { LIGHT_GREEN } from '../../tandy/palette.ts';
import { type Change, changeSettings, given, refuse } from '../../ui/change.ts';
import type { Item } from '../../ui/menus/item.ts';
import { menuScreen } from '../../ui/menus/menu-screen.ts';
import { textScreen } from '../../ui/menus/text-screen.ts';
import { open } from '../../ui/navigation.ts';
import { ICONS } from '../../ui/pictures/icons.ts';
import { chosenSeats } from '../../ui/set-up.ts';
import type { Sport } from '../../ui/sport.ts';
import type { State } from '../../ui/state.ts';
import { newPlayerItem, playerItem, rivalItem } from '../players/items.ts';
import { newcomerPage, withNewcomer } from '../players/roster.ts';

declare module '../../ui/state.ts' {
  interface Routes {
    setUp: { game: GameName };
    setUpNewcomer: { player: Player };
  }
}

/** Takes a player or a rival off the list, or puts them on it if there is a seat. */
const toggle = (list: 'players' | 'rivals', choice: string): Change =>
  given(({ state }) => {
    const chosen: readonly string[] = state.settings[list];
    if (chosen.includes(choice))
      return changeSettings({ [list]: chosen.filter((other) => other !== choice) });
    return chosenSeats(state).length < MAX_PLAYERS
      ? changeSettings({ [list]: [...chosen, choice] })
      : refuse(`Only ${MAX_PLAYERS} can play at once.`);
  });

const askForNewcomer = withNewcomer((player) => open({ name: 'setUpNewcomer', player }));

const whoPlays = ({ roster, settings }: State): Item[] => [
  ...roster.players.map((player) => ({
    ...playerItem(player),
    isTicked: settings.players.includes(player.id),
    act: toggle('players', player.id),
  })),
  newPlayerItem(askForNewcomer),
  ...STRENGTHS.map((strength) => ({
    ...rivalItem(strength),
    isTicked: settings.rivals.includes(strength),
    act: toggle('rivals', strength),
  })),
];

const start = (sport: Sport): Change =>
  given(({ state }) => {
    const seats = chosenSeats(state);
    if (seats.length > 0) return sport.begin(seats);
    return state.roster.players.length > 0 ? refuse('Tick who is playing first.') : askForNewcomer;
  });

export const setUpScreen = menuScreen<'setUp'>(({ state, sports, route }) => {
  const sport = sports[route.game];
  const { course, choices } = sport.setUp(state);
  const value = `${chosenSeats(state).length} playing`;
  return {
    title: 'Who is playing?',
    aside: course,
    items: [
      { label: 'Start', icon: ICONS.play, ink: LIGHT_GREEN, value, act: start(sport) },
      ...choices,
      ...whoPlays(state),
    ],
  };
});

export const setUpNewcomerScreen = textScreen<'setUpNewcomer'>(({ state, route }) =>
  newcomerPage(state, route.player, ({ id }) => toggle('players', id)),
);
