import type { Turn } from '../../../electron/contract/round.ts';
import { isBetweenHoles } from '../../match/advance.ts';
import { ICONS } from '../../pictures/icons.ts';
import { showKeys } from '../menus/keys-screen.ts';
import { settingsScreen } from '../menus/settings-screen.ts';
import type { Game } from '../shell/game.ts';
import type { Screen } from '../shell/screen.ts';
import type { Item } from '../widgets/item.ts';
import { popUpScreen } from '../widgets/menu-screen.ts';
import { cardScreen } from './card-screen.ts';
import { offerExport } from './export-menu.ts';
import { afterHoleOut, currentRound, leavePractice, makeMove, undoStroke } from './flow.ts';
import { offerToFinish } from './scoreboard-screen.ts';

export function pauseScreen(game: Game, aiming: Turn | undefined): Screen {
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
  return {
    ...popUpScreen(
      game,
      'Paused',
      items.filter((item): item is Item => Boolean(item)),
    ),
    commands: {
      pause: game.back,
      undo: () => undoStroke(game),
      export: () => offerExport(game, round),
    },
  };
}
