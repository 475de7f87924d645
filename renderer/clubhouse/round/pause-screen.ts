import { isBetweenHoles } from '../../core/advance.ts';
import type { Help } from '../../core/player.ts';
import { playerAt, type Turn } from '../../core/round.ts';
import type { Game } from '../../ui/game.ts';
import type { Item } from '../../ui/menus/item.ts';
import { popUpScreen } from '../../ui/menus/menu-screen.ts';
import { ICONS } from '../../ui/pictures/icons.ts';
import type { Screen } from '../../ui/screen.ts';
import { setPlayers } from '../../ui/state.ts';
import { cardScreen } from '../cards/card-screen.ts';
import { offerExport } from '../cards/export-menu.ts';
import { helpItem } from '../players/seats.ts';
import { showKeys } from '../settings/keys-screen.ts';
import { settingsScreen } from '../settings/settings-screen.ts';
import {
  afterHoleOut,
  currentRound,
  leavePractice,
  makeMove,
  playTurn,
  undoStroke,
} from './flow.ts';
import { offerToFinish } from './scoreboard-screen.ts';

/** Changes the help at once, and remembers it for later rounds. The hole behind shows the change. */
function changeHelp(game: Game, turn: Turn, help: Help): void {
  const { roster } = game.state();
  const { id } = currentRound(game).players[turn.seat] ?? {};
  setPlayers(
    game.store,
    roster.players.map((player) => (player.id === id ? { ...player, help } : player)),
  );
  makeMove(game, { type: 'help', help });
  playTurn(game);
  game.open(pauseScreen(game, turn, 'Help'));
}

export function pauseScreen(game: Game, aiming: Turn | undefined, chosen = 'Play on'): Screen {
  const round = currentRound(game);
  const pickUp = (turn: Turn): void => {
    makeMove(game, { type: 'pickUp' });
    afterHoleOut(game, turn);
  };
  const items: (Item | false | undefined)[] = [
    { label: 'Play on', icon: ICONS.play, act: game.back },
    round.turn !== null &&
      round.actions.length > 0 && {
        label: 'Undo a stroke',
        icon: ICONS.undo,
        act: () => undoStroke(game),
      },
    aiming && { label: 'Pick up the ball', icon: ICONS.hand, act: () => pickUp(aiming) },
    aiming &&
      !playerAt(round, aiming.seat).rival && {
        ...helpItem(playerAt(round, aiming.seat).help, (help) => changeHelp(game, aiming, help)),
        icon: ICONS.star,
      },
    { label: 'Scorecard', icon: ICONS.card, act: () => game.open(cardScreen(game, round)) },
    aiming &&
      isBetweenHoles(round) &&
      aiming.hole > 0 && {
        label: 'Finish here',
        icon: ICONS.trophy,
        act: () => offerToFinish(game),
      },
    { label: 'Keys', icon: ICONS.keys, act: () => showKeys(game) },
    { label: 'Settings', icon: ICONS.gear, act: () => game.open(settingsScreen(game)) },
    round.practice
      ? { label: 'Stop practising', icon: ICONS.home, act: () => leavePractice(game) }
      : { label: 'Save and go to title', icon: ICONS.home, act: () => game.home() },
  ];
  const offered = items.filter((item): item is Item => Boolean(item));
  const popUp = popUpScreen(game, 'Paused', offered);
  popUp.menu.choose(offered.findIndex(({ label }) => label === chosen));
  return {
    ...popUp,
    commands: {
      pause: game.back,
      undo: () => undoStroke(game),
      export: () => offerExport(game, round),
    },
  };
}
