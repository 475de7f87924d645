import type { Art } from '../../tandy/art.ts';
import { WHITE } from '../../tandy/palette.ts';
import { all, type Change, startTimer, stopTimer, withSeed } from '../../ui/change.ts';
import type { Item } from '../../ui/menus/item.ts';
import { ROW_HEIGHT, rows } from '../../ui/menus/layouts.ts';
import { createMenu } from '../../ui/menus/menu.ts';
import { open, revise } from '../../ui/navigation.ts';
import { ICONS } from '../../ui/pictures/icons.ts';
import { drawFoot, drawPanel, type Hint } from '../../ui/pictures/page.ts';
import { paintedOnce } from '../../ui/pictures/painted-once.ts';
import { onAnyInput, type Screen } from '../../ui/screen.ts';
import type { Route, State } from '../../ui/state.ts';
import { openSetUp } from '../players/new-family.ts';
import { resumeRound, whereabouts } from '../round/flow.ts';
import { drawTitleScene } from './title-scene.ts';

declare module '../../ui/state.ts' {
  interface Routes {
    /** Left alone, the title shows the demo once, and then rests until somebody stirs. */
    title: { isResting?: boolean };
  }
}

declare module '../../ui/effect.ts' {
  interface Timers {
    demoDue: null;
  }
}

const DEMO_AFTER_MILLISECONDS = 30_000;
const MENU_TOP = 72;
const LAYOUT = rows([168, MENU_TOP + 3, 307, 181]);

const HINTS: readonly Hint[] = [
  ['↑↓', 'Move'],
  ['Enter', 'Choose'],
  ['H', 'Keys'],
];

const opens = (label: string, icon: Art, route: Route): Item => ({ label, icon, act: open(route) });

const ALWAYS: readonly Item[] = [
  { label: 'Play mini golf', icon: ICONS.flag, act: openSetUp('minigolf') },
  opens('The 1989 game', ICONS.computer, { name: 'opening1989' }),
  { label: 'Play big golf', icon: ICONS.tree, act: openSetUp('links') },
  opens('Make holes', ICONS.pencil, { name: 'courses' }),
  opens('Players', ICONS.people, { name: 'roster' }),
  opens('Album and cards', ICONS.star, { name: 'history' }),
  opens('Settings', ICONS.gear, { name: 'settings' }),
];

function itemsOf({ unfinished: [latest] }: State): readonly Item[] {
  if (!latest) return ALWAYS;
  const note = whereabouts(latest);
  return [{ label: 'Continue', icon: ICONS.play, note, act: resumeRound(latest) }, ...ALWAYS];
}

const menu = createMenu<'title'>(({ state }) => ({ layout: LAYOUT, items: itemsOf(state) }));

const scene = paintedOnce(drawTitleScene);

const awaitDemo: Change = startTimer('demoDue', DEMO_AFTER_MILLISECONDS);

export const titleScreen: Screen<'title'> = {
  enter: ({ route }) =>
    all(
      revise('title', { cursor: 0 }),
      !route.isResting && all(menu.announce('Mini Golf 1000'), awaitDemo),
    ),
  leave: stopTimer('demoDue'),
  hints: () => HINTS,
  on: {
    ...onAnyInput(all(revise('title', { isResting: false }), awaitDemo), menu.on),
    blur: () => stopTimer('demoDue'),
  },
  answers: { demoDue: () => withSeed((seed) => open({ name: 'demo', seed, ticks: 0 })) },
  draw(screen, here) {
    const bottom = MENU_TOP + 5 + itemsOf(here.state).length * ROW_HEIGHT;
    screen.set(scene());
    drawPanel(screen, [164, MENU_TOP, 311, bottom], WHITE);
    menu.draw(screen, here);
    drawFoot(screen, HINTS);
  },
};
