import { letters } from '../../tandy/font.ts';
import type { Framebuffer } from '../../tandy/framebuffer.ts';
import { fill } from '../../tandy/line.ts';
import { LIGHT_CYAN, WHITE, YELLOW } from '../../tandy/palette.ts';
import { print, wrap } from '../../tandy/print.ts';
import type { Game } from '../game.ts';
import { drawPage, drawPanel, MIDDLE, printCentred } from '../pictures/page.ts';
import type { Screen } from '../screen.ts';
import { CHOOSE, REFUSE } from '../sounds.ts';
import { BACK_HINT, isClickOnFoot } from './menu-screen.ts';

const COLUMNS = 16;

export type Question = {
  readonly title: string;
  readonly prompt: string;
  readonly text?: string;
  /** Why this answer will not do, if it will not. */
  problemWith(text: string): string | undefined;
  accept(text: string): void;
  decorate?(screen: Framebuffer): void;
};

/** Asks for one line, typed into the hidden input so that dead keys, IME and paste all work. */
export function textScreen(game: Game, question: Question): Screen {
  let text = question.text ?? '';
  let problem: string | undefined;

  function submit(): void {
    problem = question.problemWith(text);
    game.play(problem ? REFUSE : CHOOSE);
    if (problem) {
      game.ports.announce(problem);
      return;
    }
    game.backThen(() => question.accept(text));
  }

  return {
    enter() {
      game.ports.editText(text);
      game.ports.announce(`${question.title}. ${question.prompt}`);
    },
    leave: () => game.ports.editText(null),
    typed(now) {
      text = now;
      problem = undefined;
    },
    press: ({ name }) => (name === 'enter' ? submit() : game.back()),
    point: (pointer) => isClickOnFoot(pointer) && game.back(),
    draw(screen) {
      const all = letters(text);
      const shown = all.length > COLUMNS ? `…${all.slice(1 - COLUMNS).join('')}` : text;
      drawPage(screen, question.title, [['Enter', 'Done'], BACK_HINT]);
      question.decorate?.(screen);
      printCentred(screen, question.prompt, 76, LIGHT_CYAN);
      drawPanel(screen, [16, 90, 303, 119], WHITE);
      const end = print(screen, shown, MIDDLE - 4, 97, WHITE, { align: 'centre', scale: 2 });
      fill(screen, end + 1, 110, end + 12, 112, YELLOW);
      wrap(problem ?? '', 38).forEach((line, row) => {
        printCentred(screen, line, 130 + row * 10, YELLOW);
      });
    },
  };
}
