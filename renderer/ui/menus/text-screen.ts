import { letters } from '../../tandy/font.ts';
import type { Framebuffer } from '../../tandy/framebuffer.ts';
import { fill } from '../../tandy/line.ts';
import { BLACK, LIGHT_CYAN, WHITE, YELLOW } from '../../tandy/palette.ts';
import { print, textWidth, wrap } from '../../tandy/print.ts';
import { all, type Change, emit, play, say } from '../change.ts';
import { back, reviseWidget } from '../navigation.ts';
import { drawPage, drawPanel, type Hint, MIDDLE, printCentred } from '../pictures/page.ts';
import type { Here, Screen } from '../screen.ts';
import { CHOOSE, REFUSE } from '../sounds.ts';
import type { RouteName } from '../state.ts';
import { BACK_HINT } from './menu-screen.ts';

const COLUMNS = 16;
const HINTS: readonly Hint[] = [['Enter', 'Done'], BACK_HINT];

export type TextPage = {
  readonly title: string;
  readonly prompt: string;
  /** What is there before anything is typed. */
  readonly text?: string;
  /** Why this answer will not do, if it will not. */
  problemWith(text: string): string | undefined;
  /** Follows once the page has closed. */
  accept(text: string): Change;
  decorate?(screen: Framebuffer): void;
};

/** With the caret after it, or marked as a whole. */
function drawTyped(screen: Framebuffer, text: string, isSelected: boolean): void {
  const middle = MIDDLE - 4;
  const [left, right] = [middle - textWidth(text), middle + textWidth(text)];
  if (isSelected) fill(screen, left - 2, 94, right + 1, 115, YELLOW);
  else fill(screen, right + 1, 110, right + 12, 112, YELLOW);
  print(screen, text, middle, 97, isSelected ? BLACK : WHITE, { align: 'centre', scale: 2 });
}

/** Asks for one line, typed into the hidden input so that dead keys, IME and paste all work. */
export function textScreen<Name extends RouteName>(
  pageOf: (here: Here<Name>) => TextPage,
): Screen<Name> {
  function look(here: Here<Name>): TextPage & { readonly text: string } {
    const page = pageOf(here);
    return { ...page, text: here.route.text ?? page.text ?? '' };
  }

  return {
    controls: 'text',
    hints: () => HINTS,
    enter(here) {
      const { title, prompt, text } = look(here);
      return all(
        reviseWidget({ isSelected: false }),
        emit({ type: 'editText', text }),
        say(`${title}. ${prompt}`),
      );
    },
    leave: emit({ type: 'editText', text: null }),
    on: {
      write: (_, { text }) => reviseWidget({ text, isRefused: false, isSelected: false }),
      select: (_, { isAll }) => reviseWidget({ isSelected: isAll }),
      confirm(here) {
        const { text, problemWith, accept } = look(here);
        const problem = problemWith(text);
        return problem
          ? all(reviseWidget({ isRefused: true }), play(REFUSE), say(problem))
          : all(play(CHOOSE), back, accept(text));
      },
      back: () => back,
    },
    draw(screen, here) {
      const { title, prompt, text, problemWith, decorate } = look(here);
      const typed = letters(text);
      const shown = typed.length > COLUMNS ? `…${typed.slice(1 - COLUMNS).join('')}` : text;
      drawPage(screen, title, HINTS);
      decorate?.(screen);
      printCentred(screen, prompt, 76, LIGHT_CYAN);
      drawPanel(screen, [16, 90, 303, 119], WHITE);
      drawTyped(screen, shown, here.route.isSelected === true);
      wrap((here.route.isRefused && problemWith(text)) || '', 38).forEach((line, row) => {
        printCentred(screen, line, 130 + row * 10, YELLOW);
      });
    },
  };
}
