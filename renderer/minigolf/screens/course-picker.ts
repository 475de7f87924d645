import { counted } from '../../core/wording.ts';
import { drawArt } from '../../tandy/art.ts';
import type { Game } from '../../ui/game.ts';
import type { Item } from '../../ui/menus/item.ts';
import { menuScreen } from '../../ui/menus/menu-screen.ts';
import { textScreen } from '../../ui/menus/text-screen.ts';
import { ICONS } from '../../ui/pictures/icons.ts';
import type { Screen } from '../../ui/screen.ts';
import { changeSettings } from '../../ui/state.ts';
import { lookUp } from '../catalogue.ts';
import { courseOfTheDay } from './chosen-course.ts';

const HIGHEST_NUMBER = 999_999;

/** An IME may give full-width digits. */
const numberIn = (text: string): number => Number(/^\d+$/.exec(text.normalize('NFKC').trim())?.[0]);

const numberScreen = (game: Game, accept: (source: string) => void): Screen =>
  textScreen(game, {
    title: 'Course by number',
    prompt: 'Every number is its own 18 holes',
    problemWith: (text) =>
      numberIn(text) <= HIGHEST_NUMBER ? undefined : `Type a number up to ${HIGHEST_NUMBER}.`,
    accept: (text) => accept(`seed:${numberIn(text)}`),
    decorate: (screen) => drawArt(screen, ICONS.dice, 144, 30, { scale: 4 }),
  });

export function coursePicker(game: Game, then: () => void): Screen {
  const choose = (course: string): void => {
    changeSettings(game.store, { course });
    then();
  };
  const items = (): Item[] => [
    {
      label: 'Classic',
      icon: ICONS.flag,
      note: 'Boards, blocks and bank shots.',
      act: () => choose('classic'),
    },
    {
      label: 'Adventure',
      icon: ICONS.windmill,
      note: 'Windmills, drawbridges, a wheel and a bear who steals balls.',
      act: () => choose('adventure'),
    },
    {
      label: 'Course of the day',
      icon: ICONS.sun,
      note: `Today it is ${lookUp(courseOfTheDay(game.ports.now())).name}.`,
      act: () => choose('today'),
    },
    {
      label: 'Course by number',
      icon: ICONS.dice,
      note: 'The same number gives the same course on every computer.',
      act: () => game.open(numberScreen(game, choose)),
    },
    ...game.state().courses.map(({ id, course }) => ({
      label: course.name,
      icon: ICONS.pencil,
      value: counted(course.holes.length, 'hole'),
      act: () => choose(`own:${id}`),
    })),
  ];
  return menuScreen(game, { title: 'Pick a course', items });
}
