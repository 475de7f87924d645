import type { Course } from '../../../holes/course.ts';
import { counted } from '../../core/wording.ts';
import { shorten } from '../../tandy/print.ts';
import { all, type Change } from '../../ui/change.ts';
import { questionScreen } from '../../ui/menus/dialog.ts';
import { onOff } from '../../ui/menus/item.ts';
import { menuScreen } from '../../ui/menus/menu-screen.ts';
import { textScreen } from '../../ui/menus/text-screen.ts';
import { home, open } from '../../ui/navigation.ts';
import { ICONS } from '../../ui/pictures/icons.ts';
import { withoutPars } from '../edits/course-edits.ts';
import {
  changeHoles,
  courseById,
  courseNames,
  exportCourse,
  keepCourse,
  nameOfCourse,
  removeCourse,
} from '../own-courses.ts';
import { renamePage } from './pages.ts';

declare module '../../ui/state.ts' {
  interface Routes {
    courseOptions: { id: string };
    renameCourse: { id: string };
    rateAgain: { id: string };
    removeCourse: { id: string };
  }
}

export const courseOptionsScreen = menuScreen<'courseOptions'>(({ state, route: { id } }) => {
  const course = courseById(state, id) as Course;
  return {
    title: 'Course options',
    items: [
      {
        label: 'Name',
        icon: ICONS.pencil,
        value: shorten(nameOfCourse(state, id), 22),
        act: open({ name: 'renameCourse', id }),
      },
      {
        label: 'Export as a file',
        icon: ICONS.disk,
        note: 'To give to a friend, who can drop it on their own game.',
        act: exportCourse(id),
      },
      {
        ...onOff('Lip-outs', course.lipOut ?? false, (lipOut) =>
          keepCourse(id, { ...course, lipOut }, open({ name: 'rateAgain', id })),
        ),
        icon: ICONS.ball,
        note: 'A fast ball rattles over the cup. It makes the holes harder.',
      },
      { label: 'Remove the course', icon: ICONS.cross, act: open({ name: 'removeCourse', id }) },
    ],
  };
});

export const renameCourseScreen = textScreen<'renameCourse'>(({ state, route: { id } }) => {
  const course = courseById(state, id) as Course;
  const rename = (name: string): Change => keepCourse(id, { ...course, name });
  return renamePage('course', course.name, rename, courseNames(state, id));
});

export const rateAgainScreen = questionScreen<'rateAgain'>(({ state, route: { id } }) => {
  const course = courseById(state, id) as Course;
  return {
    text: `Lip-outs are ${course.lipOut ? 'on' : 'off'}.\nWork out every par again, even those that you set?`,
    yes: 'New pars',
    act: changeHoles(id, withoutPars(course)),
  };
});

export const removeCourseScreen = questionScreen<'removeCourse'>(({ state, route: { id } }) => {
  const { holes } = courseById(state, id) as Course;
  return {
    text: `Remove ${nameOfCourse(state, id)} and its ${counted(holes.length, 'hole')} for good?`,
    yes: 'Remove',
    act: all(removeCourse(id), home({ name: 'courses' })),
  };
});
