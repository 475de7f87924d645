import type { Player } from '../../core/player.ts';
import { MAX_PLAYERS, playerAt, type Seat, STRENGTHS, seatsInPlay } from '../../core/round.ts';
import { addSeat } from '../../core/start-round.ts';
import { all, type Change, given, refuse } from '../../ui/change.ts';
import type { Item } from '../../ui/menus/item.ts';
import { menuScreen } from '../../ui/menus/menu-screen.ts';
import { textScreen } from '../../ui/menus/text-screen.ts';
import { back, open } from '../../ui/navigation.ts';
import { BADGE_ART } from '../../ui/pictures/badges.ts';
import { ICONS } from '../../ui/pictures/icons.ts';
import { currentRound, makeMove, setRound } from '../../ui/round.ts';
import { RIVALS } from '../../ui/set-up.ts';
import type { State } from '../../ui/state.ts';
import { newPlayerItem, playerItem, rivalItem } from '../players/items.ts';
import { newcomerPage, withNewcomer } from '../players/roster.ts';

declare module '../../ui/state.ts' {
  interface Routes {
    join: object;
    latecomer: { player: Player };
  }
}

const toggle = (seat: number): Change =>
  given(({ state }) => {
    const playing = seatsInPlay(currentRound(state));
    if (!playing.includes(seat)) return makeMove({ type: 'join', seat });
    return playing.length > 1
      ? makeMove({ type: 'leave', seat })
      : refuse('Somebody has to stay. To end the round, choose Finish here.');
  });

const admit = (latecomer: Seat): Change =>
  given(({ state }) => {
    const round = currentRound(state);
    return round.players.length < MAX_PLAYERS
      ? all(setRound(addSeat(round, latecomer)), toggle(round.players.length))
      : refuse(`A card has room for ${MAX_PLAYERS} players.`);
  });

function itemsOf(state: State): Item[] {
  const round = currentRound(state);
  const { players, away } = round;
  const absent = state.roster.players.filter(({ id }) => players.every((seat) => seat.id !== id));
  const rivals = STRENGTHS.filter((strength) => players.every(({ rival }) => rival !== strength));
  return [
    { label: 'Done', icon: ICONS.play, act: back },
    ...players.map((_, seat) => {
      const { name, badge, colour } = playerAt(round, seat);
      const isTicked = !away.includes(seat);
      return { label: name, icon: BADGE_ART[badge], ink: colour, isTicked, act: toggle(seat) };
    }),
    ...absent.map((player) => ({ ...playerItem(player), isTicked: false, act: admit(player) })),
    newPlayerItem(withNewcomer((player) => open({ name: 'latecomer', player }))),
    ...rivals.map((strength) => ({
      ...rivalItem(strength),
      isTicked: false,
      act: admit(RIVALS[strength]),
    })),
  ];
}

/** Between holes, anybody can join or leave. */
export const joinScreen = menuScreen<'join'>(({ state }) => ({
  title: 'Who plays the next hole?',
  items: itemsOf(state),
}));

export const latecomerScreen = textScreen<'latecomer'>(({ state, route }) =>
  newcomerPage(state, route.player, admit),
);
