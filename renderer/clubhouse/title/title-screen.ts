import { coursesScreen } from '../../editor/screens/courses-screen.ts';
import { coursePicker } from '../../minigolf/screens/course-picker.ts';
import { demoScreen } from '../../minigolf/screens/demo-screen.ts';
import { createFramebuffer } from '../../tandy/framebuffer.ts';
import { WHITE } from '../../tandy/palette.ts';
import type { Game } from '../../ui/game.ts';
import type { Item } from '../../ui/menus/item.ts';
import { ROW_HEIGHT, rows } from '../../ui/menus/layouts.ts';
import { createMenu } from '../../ui/menus/menu.ts';
import { ICONS } from '../../ui/pictures/icons.ts';
import { drawFoot, drawPanel } from '../../ui/pictures/page.ts';
import type { Screen } from '../../ui/screen.ts';
import { historyScreen } from '../history/history-screen.ts';
import { rosterScreen } from '../players/roster-screen.ts';
import { resumeRound, whereabouts } from '../round/flow.ts';
import { settingsScreen } from '../settings/settings-screen.ts';
import { setUpScreen } from './set-up-screen.ts';
import { drawTitleScene } from './title-scene.ts';

const DEMO_AFTER_MILLISECONDS = 30_000;
const MENU_TOP = 72;

function itemsOf(game: Game): Item[] {
  const [latest] = game.state().unfinished;
  const opens = (
    label: string,
    icon: readonly string[],
    screenOf: (game: Game) => Screen,
  ): Item => ({ label, icon, act: () => game.open(screenOf(game)) });
  return [
    ...(latest
      ? [
          {
            label: 'Continue',
            icon: ICONS.play,
            note: whereabouts(latest),
            act: () => resumeRound(game, latest),
          },
        ]
      : []),
    opens('Play mini golf', ICONS.flag, () => setUpScreen(game, 'minigolf')),
    opens('Pick a course', ICONS.windmill, () =>
      coursePicker(game, () => game.show(setUpScreen(game, 'minigolf'))),
    ),
    opens('Play big golf', ICONS.tree, () => setUpScreen(game, 'links')),
    opens('Make holes', ICONS.pencil, coursesScreen),
    opens('Players', ICONS.people, rosterScreen),
    opens('History', ICONS.trophy, historyScreen),
    opens('Settings', ICONS.gear, settingsScreen),
  ];
}

export function titleScreen(game: Game): Screen {
  const scene = createFramebuffer();
  const menu = createMenu(game, rows([168, MENU_TOP + 3, 307, 181]), () => itemsOf(game));
  let cancelDemo: (() => void) | undefined;
  let isResting = false;
  drawTitleScene(scene);

  const rest = (): void => {
    isResting = true;
  };

  /** Left alone, the title shows the demo once, and then rests until somebody stirs. */
  function awaitDemo(): void {
    cancelDemo?.();
    if (!isResting)
      cancelDemo = game.ports.after(DEMO_AFTER_MILLISECONDS, () =>
        game.open(demoScreen(game, rest)),
      );
  }

  function stir(): void {
    isResting = false;
    awaitDemo();
  }

  return {
    enter() {
      menu.choose(0);
      if (!isResting) menu.announce('Mini Golf 1000');
      awaitDemo();
    },
    leave: () => cancelDemo?.(),
    blur: () => cancelDemo?.(),
    press(key) {
      stir();
      menu.press(key);
    },
    point(pointer) {
      stir();
      menu.point(pointer);
    },
    draw(screen) {
      screen.set(scene);
      drawPanel(
        screen,
        [164, MENU_TOP, 311, MENU_TOP + 5 + itemsOf(game).length * ROW_HEIGHT],
        WHITE,
      );
      menu.draw(screen);
      drawFoot(screen, [
        ['↑↓', 'Move'],
        ['Enter', 'Choose'],
        ['H', 'Keys'],
      ]);
    },
  };
}
