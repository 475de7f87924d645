import { ROUND_LENGTHS } from '../../core/settings.ts';
import { shorten } from '../../tandy/print.ts';
import { changeSettings } from '../../ui/change.ts';
import { cycle, onOff } from '../../ui/menus/item.ts';
import { menuScreen } from '../../ui/menus/menu-screen.ts';
import { open } from '../../ui/navigation.ts';
import { ICONS } from '../../ui/pictures/icons.ts';
import { changeHouse, teamItem } from '../../ui/set-up.ts';
import type { Sport } from '../../ui/sport.ts';
import { holesToPlay, practise } from './begin.ts';
import { chosenCourse } from './course-picker.ts';

// Mini golf's rows on the set-up screen, and the menus behind them.

declare module '../../ui/state.ts' {
  interface Routes {
    more: object;
    practice: object;
  }
}

export const setUpChoices: Sport['setUp'] = (state) => ({
  course: shorten(chosenCourse(state).listing.name, 22),
  choices: [
    {
      label: 'Holes',
      icon: ICONS.flag,
      value: `${holesToPlay(state)}`,
      adjust: (step) => changeSettings({ holes: cycle(ROUND_LENGTHS, state.settings.holes, step) }),
    },
    {
      label: 'More',
      icon: ICONS.gear,
      note: 'Course, stroke limit, team game, practice.',
      act: open({ name: 'more' }),
    },
  ],
});

const LIMITS = [7, 10, null] as const;

export const moreScreen = menuScreen<'more'>(({ state }) => {
  const { limit, lipOut } = state.settings.house;
  return {
    title: 'More',
    items: [
      {
        label: 'Course',
        icon: ICONS.windmill,
        value: shorten(chosenCourse(state).listing.name, 20),
        act: open({ name: 'pickCourse' }),
      },
      {
        label: 'Practise a hole',
        icon: ICONS.flag,
        note: 'Any hole, with no limit and no card.',
        act: open({ name: 'practice' }),
      },
      teamItem(state),
      {
        label: 'Stroke limit',
        icon: ICONS.hand,
        value: `${limit ?? 'None'}`,
        note: 'After the last stroke, the ball is helped in.',
        adjust: (step) => changeHouse({ limit: cycle(LIMITS, limit, step) }),
      },
      {
        ...onOff('Lip-outs', lipOut, (isOn) => changeHouse({ lipOut: isOn })),
        icon: ICONS.ball,
        note: 'A fast ball rattles over the cup unless it is dead centre.',
      },
    ],
  };
});

export const practiceScreen = menuScreen<'practice'>(({ state }) => {
  const { course, listing } = chosenCourse(state);
  return {
    title: 'Practise a hole',
    items: Array.from({ length: listing.holeCount }, (_, index) => ({
      label: `${index + 1}. ${listing.nameAt(index)}`,
      act: practise(course, index),
    })),
  };
});
