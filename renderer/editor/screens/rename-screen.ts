import { TitleSchema } from '../../../holes/hole.ts';
import { explain } from '../../core/explain.ts';
import { checkShape } from '../../core/read-document.ts';
import type { Game } from '../../ui/game.ts';
import { textScreen } from '../../ui/menus/text-screen.ts';
import type { Screen } from '../../ui/screen.ts';

function problemWith(text: string): string | undefined {
  if (text.trim() === '') return 'It needs a name.';
  const checked = checkShape(TitleSchema, text.trim());
  return checked.ok ? undefined : `The name ${explain(checked.problem)}.`;
}

export const renameScreen = (
  game: Game,
  thing: 'hole' | 'course',
  name: string,
  rename: (name: string) => void,
): Screen =>
  textScreen(game, {
    title: `Name the ${thing}`,
    prompt: `What is this ${thing} called?`,
    text: name,
    problemWith,
    accept: (text) => rename(text.trim()),
  });
