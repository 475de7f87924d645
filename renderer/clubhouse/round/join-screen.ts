import { MAX_PLAYERS, playerAt, type Seat, STRENGTHS, seatsInPlay } from '../../core/round.ts';
import { addSeat } from '../../core/start-round.ts';
import type { Game } from '../../ui/game.ts';
import type { Item } from '../../ui/menus/item.ts';
import { menuScreen } from '../../ui/menus/menu-screen.ts';
import { BADGE_ART } from '../../ui/pictures/badges.ts';
import { ICONS } from '../../ui/pictures/icons.ts';
import type { Screen } from '../../ui/screen.ts';
import { setRound } from '../../ui/state.ts';
import { newPlayerScreen } from '../players/name-screen.ts';
import { playerItem, RIVALS, rivalItem } from '../players/seats.ts';
import { currentRound, makeMove } from './flow.ts';

function toggle(game: Game, seat: number): void {
  const playing = seatsInPlay(currentRound(game));
  if (!playing.includes(seat)) makeMove(game, { type: 'join', seat });
  else if (playing.length > 1) makeMove(game, { type: 'leave', seat });
  else game.refuse('Somebody has to stay. To end the round, choose Finish here.');
}

function admit(game: Game, newcomer: Seat): void {
  const round = currentRound(game);
  if (round.players.length === MAX_PLAYERS) {
    game.refuse(`A card has room for ${MAX_PLAYERS} players.`);
    return;
  }
  setRound(game.store, addSeat(round, newcomer));
  toggle(game, round.players.length);
}

function itemsOf(game: Game): Item[] {
  const round = currentRound(game);
  const { players, away } = round;
  const absent = game
    .state()
    .roster.players.filter(({ id }) => players.every((seat) => seat.id !== id));
  const rivals = STRENGTHS.filter((strength) => players.every(({ rival }) => rival !== strength));
  return [
    { label: 'Done', icon: ICONS.play, act: game.back },
    ...players.map((player, seat) => {
      const { badge, colour } = playerAt(round, seat);
      return {
        label: player.name,
        icon: BADGE_ART[badge],
        ink: colour,
        isTicked: !away.includes(seat),
        act: () => toggle(game, seat),
      };
    }),
    ...absent.map((player) => ({
      ...playerItem(player),
      isTicked: false,
      act: () => admit(game, player),
    })),
    {
      label: 'New player',
      icon: ICONS.plus,
      act: () => game.open(newPlayerScreen(game, (player) => admit(game, player))),
    },
    ...rivals.map((strength) => ({
      ...rivalItem(strength),
      isTicked: false,
      act: () => admit(game, RIVALS[strength]),
    })),
  ];
}

/** Between holes, anybody can join or leave. */
export const joinScreen = (game: Game): Screen =>
  menuScreen(game, { title: 'Who plays the next hole?', items: () => itemsOf(game) });
