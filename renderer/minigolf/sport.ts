import { ROUND_LENGTHS } from '../core/settings.ts';
import { shorten } from '../tandy/print.ts';
import type { Game, Sport } from '../ui/game.ts';
import { cycle, type Item } from '../ui/menus/item.ts';
import { ICONS } from '../ui/pictures/icons.ts';
import { changeSettings } from '../ui/state.ts';
import { MINIGOLF } from './referee.ts';
import { aimScreen } from './screens/aim-screen.ts';
import { beginMinigolf, holesToPlay } from './screens/begin.ts';
import { chosenCourse } from './screens/chosen-course.ts';
import { moreScreen } from './screens/more-screen.ts';

function lengthItem(game: Game): Item {
  const { holes } = game.state().settings;
  return {
    label: 'Holes',
    icon: ICONS.flag,
    value: `${holesToPlay(game)}`,
    adjust: (step) => changeSettings(game.store, { holes: cycle(ROUND_LENGTHS, holes, step) }),
  };
}

export const MINIGOLF_SPORT: Sport = {
  title: 'Mini golf',
  referee: MINIGOLF,
  keys: [
    ['← ↑ ↓ →', 'Swing the arrow that way'],
    [', .', 'Turn it by one degree'],
    ['1 to 9', 'Strike: 1 taps, 9 smashes'],
    ['C', 'Ask the caddie'],
  ],
  setUp: (game) => ({
    course: shorten(chosenCourse(game).listing.name, 22),
    choices: [
      lengthItem(game),
      {
        label: 'More',
        icon: ICONS.gear,
        note: 'Course, stroke limit, team game, practice.',
        act: () => game.open(moreScreen(game)),
      },
    ],
  }),
  begin: beginMinigolf,
  aimScreen,
};
