import { BIG_GOLF_SPORT } from '../big-golf/sport.ts';
import { historyScreen } from '../clubhouse/history/history-screen.ts';
import { chooseFile, openFile } from '../clubhouse/history/open-file.ts';
import { showKeys } from '../clubhouse/settings/keys-screen.ts';
import { toggleMute } from '../clubhouse/settings/settings-screen.ts';
import { setUpScreen } from '../clubhouse/title/set-up-screen.ts';
import { titleScreen } from '../clubhouse/title/title-screen.ts';
import type { MenuCommand, Opening } from '../core/bridge.ts';
import { explain } from '../core/explain.ts';
import { keepBuilding } from '../minigolf/screens/keep-building.ts';
import { MINIGOLF_SPORT } from '../minigolf/sport.ts';
import { createFramebuffer } from '../tandy/framebuffer.ts';
import { HIGH_CONTRAST_PALETTE, PALETTE } from '../tandy/palette.ts';
import { createGame, type Game } from '../ui/game.ts';
import { readKey } from '../ui/keys.ts';
import { tell } from '../ui/menus/dialog.ts';
import { drawBanner } from '../ui/pictures/banner.ts';
import type { App, KeyEvent, Ports } from '../ui/ports.ts';
import { createGameStore } from '../ui/state.ts';
import { startAutosave } from './autosave.ts';

function keyDown(game: Game, event: KeyEvent): boolean {
  // While Cmd is down, macOS reports no key coming up.
  if (event.metaKey) game.held.clear();
  else if (!event.repeat) game.held.add(event.code);
  const key = readKey(event);
  const top = game.top();
  if (!key || (top?.typed && key.name !== 'enter' && key.name !== 'escape')) return false;
  if (key.name === 'm') toggleMute(game);
  else if (key.name === 'h') obey(game, 'keys');
  else top?.press(key);
  game.ports.wake();
  return true;
}

function obey(game: Game, command: MenuCommand): void {
  const anywhere: Partial<Record<MenuCommand, () => void>> = {
    newRound: () => game.home(setUpScreen(game, game.state().round?.game ?? 'minigolf')),
    history: () => game.home(historyScreen(game)),
    open: () => chooseFile(game),
    keys: () => showKeys(game),
    mute: () => toggleMute(game),
    export: () => game.toast('Open a scorecard first, then export it.'),
  };
  (game.top()?.commands?.[command] ?? anywhere[command])?.();
  game.ports.wake();
}

export function createApp(ports: Ports, opening: Opening): App {
  const store = createGameStore(opening);
  const game = createGame(ports, store, { minigolf: MINIGOLF_SPORT, links: BIG_GOLF_SPORT });
  const screen = createFramebuffer();
  let hadBanner = false;

  startAutosave(store, ports);
  store.subscribe(({ saveProblem }, before) => {
    if (saveProblem !== before.saveProblem) {
      if (saveProblem) ports.announce(saveProblem);
      else game.toast('Saved. Nothing was lost.');
    }
    ports.wake();
  });
  keepBuilding(game);
  ports.bridge.onMenu((command) => obey(game, command));
  game.open(titleScreen(game));
  for (const notice of [...opening.notices].reverse()) tell(game, explain(notice));

  return {
    keyDown: (event) => keyDown(game, event),
    keyUp: ({ code }) => game.held.delete(code),
    pointer(pointer) {
      game.top()?.point?.(pointer);
      ports.wake();
    },
    typed(text) {
      game.top()?.typed?.(text);
      ports.wake();
    },
    dropped: (file) => openFile(game, file),
    blur() {
      game.held.clear();
      game.top()?.blur?.();
    },
    tick: () => game.top()?.tick?.(),
    isMoving: () => game.top()?.isMoving?.() ?? false,
    draw() {
      const { settings, toast, saveProblem } = store.getState();
      const banner = toast ?? saveProblem;
      game.draw(screen, hadBanner);
      if (banner) drawBanner(screen, banner, banner === saveProblem);
      hadBanner = banner !== undefined;
      return {
        screen,
        palette: settings.highContrast ? HIGH_CONTRAST_PALETTE : PALETTE,
        squarePixels: settings.squarePixels,
      };
    },
  };
}
