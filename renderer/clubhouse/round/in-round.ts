import type { Turn } from '../../core/round.ts';
import type { Game } from '../../ui/game.ts';
import { isConfirm, type Key } from '../../ui/keys.ts';
import type { Screen } from '../../ui/screen.ts';
import { offerExport } from '../cards/export-menu.ts';
import { replayLastStroke } from '../replay/replay-screen.ts';
import { currentRound, undoStroke } from './flow.ts';
import { pauseScreen } from './pause-screen.ts';

type RoundScreen = Omit<Screen, 'press'> & {
  /** Hears the keys that are not common to the whole round. */
  press?(key: Key): void;
  /** A fresh Space or Enter, or a click; never a digit. */
  dismiss?(): void;
  /** Takes Esc instead of the pause menu, by returning true. */
  stepBack?(): boolean;
  /** Set while a player is aiming, and so could pick up. */
  readonly aiming?: Turn;
};

/** Gives a screen the keys that work all through a round: pause, undo, replay and export. */
export function inRound(game: Game, screen: RoundScreen): Screen {
  const commands = {
    pause: () => game.open(pauseScreen(game, screen.aiming)),
    undo: () => undoStroke(game),
    export: () => offerExport(game, currentRound(game)),
  };
  return {
    ...screen,
    commands,
    blur: commands.pause,
    point: screen.point ?? (({ type }) => type === 'down' && (screen.dismiss ?? commands.pause)()),
    press(key) {
      if (key.name === 'escape') screen.stepBack?.() || commands.pause();
      else if (key.name === 'undo') commands.undo();
      else if (key.name === 'e') commands.export();
      else if (key.name === 'r') replayLastStroke(game, currentRound(game));
      else if (screen.dismiss && isConfirm(key)) screen.dismiss();
      else screen.press?.(key);
    },
  };
}
