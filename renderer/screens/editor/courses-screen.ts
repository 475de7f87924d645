import type { Game } from '../shell/game.ts';
import type { Screen } from '../shell/screen.ts';
import { menuScreen } from '../widgets/menu-screen.ts';

export const coursesScreen = (game: Game): Screen =>
  menuScreen(game, {
    title: 'Make holes',
    empty: 'Drop a course file here.',
    items: () => game.state().courses.map(({ course }) => ({ label: course.name })),
  });
