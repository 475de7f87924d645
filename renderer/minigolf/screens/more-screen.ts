import { shorten } from '../../tandy/print.ts';
import type { Game } from '../../ui/game.ts';
import { changeHouse, teamItem } from '../../ui/menus/house-rules.ts';
import { cycle, type Item, onOff } from '../../ui/menus/item.ts';
import { menuScreen } from '../../ui/menus/menu-screen.ts';
import { ICONS } from '../../ui/pictures/icons.ts';
import type { Screen } from '../../ui/screen.ts';
import { chosenCourse } from './chosen-course.ts';
import { coursePicker } from './course-picker.ts';
import { practiceScreen } from './practice-screen.ts';

const LIMITS = [7, 10, null] as const;

function itemsOf(game: Game): Item[] {
  const { limit, lipOut } = game.state().settings.house;
  return [
    {
      label: 'Course',
      icon: ICONS.windmill,
      value: shorten(chosenCourse(game).listing.name, 20),
      act: () => game.open(coursePicker(game, game.back)),
    },
    {
      label: 'Practise a hole',
      icon: ICONS.flag,
      note: 'Any hole, with no limit and no card.',
      act: () => game.open(practiceScreen(game)),
    },
    teamItem(game),
    {
      label: 'Stroke limit',
      icon: ICONS.hand,
      value: `${limit ?? 'None'}`,
      note: 'After the last stroke, the ball is helped in.',
      adjust: (step) => changeHouse(game, { limit: cycle(LIMITS, limit, step) }),
    },
    {
      ...onOff('Lip-outs', lipOut, (isOn) => changeHouse(game, { lipOut: isOn })),
      icon: ICONS.ball,
      note: 'A fast ball rattles over the cup unless it is dead centre.',
    },
  ];
}

export const moreScreen = (game: Game): Screen =>
  menuScreen(game, { title: 'More', items: () => itemsOf(game) });
