import type { Course } from '../../../holes/course.ts';
import { chooseFile } from '../../clubhouse/history/open-file.ts';
import { BUILT_IN } from '../../minigolf/catalogue.ts';
import { LIGHT_GREEN } from '../../tandy/palette.ts';
import type { Game } from '../../ui/game.ts';
import { ICONS } from '../../ui/pictures/icons.ts';
import type { Screen } from '../../ui/screen.ts';
import { STARTERS } from '../edits/starters.ts';
import { EDITOR_ICONS } from '../pictures/icons.ts';
import { courseScreen } from './course-screen.ts';
import { editorScreen } from './editor-screen.ts';
import { settleDraft, showCourse } from './navigation.ts';
import { freshCourseName, keepCourse } from './own-courses.ts';
import { courseItem, type Pictured, picturedList } from './pictured-list.ts';
import { startScreen } from './start-screen.ts';

function copyScreen(game: Game): Screen {
  function copy(course: Course): void {
    const id = game.newId();
    const name = freshCourseName(game, `Our ${course.name}`);
    if (keepCourse(game, id, { ...course, name })) showCourse(game, id);
  }
  return picturedList(game, {
    title: 'Copy which course?',
    items: () => [...BUILT_IN.values()].map((course) => courseItem(course, () => copy(course))),
  });
}

function draftItems(game: Game): Pictured[] {
  const { draft } = game.state();
  if (!draft) return [];
  const { hole } = draft;
  return [
    {
      label: 'Carry on building',
      icon: ICONS.pencil,
      ink: LIGHT_GREEN,
      note: `${hole.name} is just as you left it.`,
      hole,
      act: () => game.open(editorScreen(game, draft, hole)),
    },
  ];
}

function itemsOf(game: Game): Pictured[] {
  const opens = (screen: () => Screen) => (): void => settleDraft(game, () => game.open(screen()));
  return [
    ...draftItems(game),
    ...game.state().courses.map(({ id, course }) =>
      courseItem(
        course,
        opens(() => courseScreen(game, id)),
      ),
    ),
    {
      label: 'New course',
      icon: ICONS.plus,
      note: 'Build a hole of your own, and add more when you like.',
      hole: STARTERS[1],
      caption: 'All yours',
      act: opens(() => startScreen(game, { courseId: game.newId(), index: 0 })),
    },
    {
      label: 'Copy a course',
      icon: EDITOR_ICONS.copy,
      note: 'Take one of the game’s courses, and change it.',
      hole: BUILT_IN.get('classic')?.holes.at(-1),
      caption: 'Ready made',
      act: opens(() => copyScreen(game)),
    },
    {
      label: 'Open a course file',
      icon: ICONS.disk,
      note: 'A course from a friend. You can also drop its file on the game.',
      act: () => chooseFile(game),
    },
  ];
}

export const coursesScreen = (game: Game): Screen =>
  picturedList(game, { title: 'Make holes', items: () => itemsOf(game) });
