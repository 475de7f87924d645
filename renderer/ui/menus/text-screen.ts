import type { Box } from '../../../holes/shape.ts';
import { letters } from '../../tandy/font.ts';
import type { Framebuffer } from '../../tandy/framebuffer.ts';
import { fill } from '../../tandy/line.ts';
import { BLACK, LIGHT_CYAN, WHITE, YELLOW } from '../../tandy/palette.ts';
import { print, textWidth, wrap } from '../../tandy/print.ts';
import { all, type Change, emit, NOTHING, play, say } from '../change.ts';
import { type Direction, isSideways } from '../intent.ts';
import { back, reviseWidget } from '../navigation.ts';
import { drawPage, drawPanel, type Hint, MIDDLE, printCentred } from '../pictures/page.ts';
import { givenHere, type Here, type Screen } from '../screen.ts';
import { CHOOSE, MOVE, REFUSE } from '../sounds.ts';
import { deviceOf, type RouteName } from '../state.ts';
import type { Item } from './item.ts';
import { ROW_HEIGHT, rows } from './layouts.ts';
import { drawLetterKey, type LetterKey, letterKeys, neighbour } from './letter-keys.ts';
import { createMenu, type Layout, wrapped } from './menu.ts';
import { BACK_HINT } from './menu-screen.ts';

const COLUMNS = 16;
const HINTS: readonly Hint[] = [['Enter', 'Done'], BACK_HINT];
const HINTS_WITH_CHOICES: readonly Hint[] = [['↑↓', 'Move'], ['←→', 'Change'], ...HINTS];
const PAD_HINTS: readonly Hint[] = [
  ['Pad A', 'Type'],
  ['Pad X', 'Delete'],
  ['Start', 'Done'],
  BACK_HINT,
];
const CHOICES_AREA: Box = [96, 26, 300, 26 + 3 * ROW_HEIGHT];

export type TextPage = {
  readonly title: string;
  readonly prompt: string;
  /** What is there before anything is typed. */
  readonly text?: string;
  /** The keys on the screen are then the digits alone. */
  readonly isNumber?: boolean;
  /** Up to three rows of the page's own, at the top right unless it says where. */
  readonly choices?: readonly Item[];
  readonly choicesArea?: Box;
  /** Why this answer will not do, if it will not. */
  problemWith(text: string): string | undefined;
  /** Follows once the page has closed. */
  accept(text: string): Change;
  /** Paints anything else above row 72. */
  decorate?(screen: Framebuffer): void;
};

/** With the caret after it, or marked as a whole. */
function drawTyped(screen: Framebuffer, text: string, isSelected: boolean): void {
  const typed = letters(text);
  const shown = typed.length > COLUMNS ? `…${typed.slice(1 - COLUMNS).join('')}` : text;
  const middle = MIDDLE - 4;
  const [left, right] = [middle - textWidth(shown), middle + textWidth(shown)];
  drawPanel(screen, [16, 76, 303, 99], WHITE);
  if (isSelected) fill(screen, left - 2, 78, right + 1, 97, YELLOW);
  else fill(screen, right + 1, 93, right + 12, 95, YELLOW);
  print(screen, shown, middle, 80, isSelected ? BLACK : WHITE, { align: 'centre', scale: 2 });
}

/** The keys come first among the items, and then the page's choices. */
function layoutOf(keys: readonly LetterKey[], choices: readonly Item[], area: Box): Layout {
  const list = rows(area);
  const inList = (cursor: number) => ({ cursor: cursor - keys.length, scroll: 0 });
  const boxes = [...keys.map(({ box }) => box), ...(list.place(choices, inList(0)) as Box[])];
  return {
    arrowAt: list.arrowAt,
    place: () => boxes,
    moved: (_, cursor, way) =>
      isSideways(way) && cursor >= keys.length ? undefined : neighbour(boxes, cursor, way),
    draw(screen, _, { cursor }) {
      for (const [index, key] of keys.entries()) drawLetterKey(screen, key, index === cursor);
      if (choices.length > 0)
        drawPanel(screen, [area[0] - 3, area[1] - 3, area[2] + 3, area[3] + 2]);
      list.draw(screen, choices, inList(cursor));
    },
  };
}

const WRITTEN = { isRefused: false, isSelected: false, isShifted: false, isAccented: false };

/** The hidden input is kept in step, so that a name can be begun on one device and ended on another. */
const rewrite = (text: string): Change =>
  all(reviseWidget({ text, ...WRITTEN }), emit({ type: 'editText', text }));

/**
 * Asks for one line. Real keys type into the hidden input, so that dead keys, IME and paste all
 * work, and a pointer or a pad uses the keys on the screen.
 */
export function textScreen<Name extends RouteName>(
  pageOf: (here: Here<Name>) => TextPage,
): Screen<Name> {
  function look(here: Here<Name>) {
    const { choices = [], choicesArea = CHOICES_AREA, ...page } = pageOf(here);
    const { isSelected, isShifted = false, isAccented, cursor = 0 } = here.route;
    const text = here.route.text ?? page.text ?? '';
    /** What the next letter is added to. */
    const stem = isSelected ? '' : text;
    const isCapital = /(^|[ -])$/.test(stem) !== isShifted;
    const keys = letterKeys(
      page.isNumber ? 'digits' : isAccented ? 'accented' : 'plain',
      isCapital,
    );
    const choice = choices[cursor - keys.length];
    const layout = layoutOf(keys, choices, choicesArea);
    return { ...page, text, stem, keys, choices, choice, layout };
  }

  const finish = givenHere<Name>((here) => {
    const { text, problemWith, accept } = look(here);
    const problem = problemWith(text);
    return problem
      ? all(reviseWidget({ isRefused: true }), play(REFUSE), say(problem))
      : all(back, accept(text));
  });

  const erase = givenHere<Name>((here) => rewrite(letters(look(here).stem).slice(0, -1).join('')));

  const menu = createMenu<Name>((here) => {
    const { keys, choices, layout, stem } = look(here);
    const jobs = {
      capital: reviseWidget({ isShifted: !here.route.isShifted }),
      accents: reviseWidget({ isAccented: !here.route.isAccented }),
      delete: erase,
      done: finish,
    };
    const itemFor = ({ label, text, job }: LetterKey): Item => ({
      label,
      act: job ? jobs[job] : rewrite(stem + text),
    });
    return { layout, items: [...keys.map(itemFor), ...choices] };
  });

  /** Real keys go round the text box and the choices, and pass over the keys on the screen. */
  function stepThroughChoices(here: Here<Name>, step: Direction): Change {
    const { keys, choices, prompt } = look(here);
    if (choices.length === 0) return NOTHING;
    const from = Math.max((here.route.cursor ?? 0) - keys.length + 1, 0);
    const to = wrapped(choices.length + 1, from + step);
    return all(
      reviseWidget({ cursor: to && keys.length + to - 1 }),
      play(MOVE),
      to === 0 ? say(prompt) : menu.announce(),
    );
  }

  /** From the text box, left and right change the first choice. */
  function adjustChoice(here: Here<Name>, step: Direction): Change {
    const { keys, choices, choice, text } = look(here);
    return all(
      // As in any text box, they also end a selection.
      here.route.isSelected && rewrite(text),
      choices.length > 0 && !choice && reviseWidget({ cursor: keys.length }),
      choices.length > 0 &&
        givenHere<Name>((now) =>
          menu.on.move(now, { type: 'move', way: step < 0 ? 'left' : 'right', isFine: false }),
        ),
    );
  }

  function hints(here: Here<Name>): readonly Hint[] {
    const device = deviceOf(here.state);
    if (device === 'pad') return PAD_HINTS;
    return device === 'keys' && pageOf(here).choices?.length ? HINTS_WITH_CHOICES : HINTS;
  }

  return {
    controls: 'text',
    hints,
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
      move: menu.on.move,
      hover: menu.on.hover,
      click: menu.on.click,
      pressKey: (here) => menu.on.confirm(here, { type: 'confirm' }),
      erase: () => all(play(MOVE), erase),
      next: (here, { step }) => stepThroughChoices(here, step),
      nudge: (here, { step }) => adjustChoice(here, step),
      // Enter after typing takes the text, wherever the cursor had been left.
      write: (here, { text }) =>
        reviseWidget({ text, ...WRITTEN, ...(look(here).choice?.act && { cursor: 0 }) }),
      select: (_, { isAll }) => reviseWidget({ isSelected: isAll }),
      confirm(here) {
        const { choice, text, problemWith } = look(here);
        if (deviceOf(here.state) === 'keys' && choice?.act && !choice.adjust)
          return menu.on.confirm(here, { type: 'confirm' });
        return all(!problemWith(text) && play(CHOOSE), finish);
      },
      back: () => back,
    },
    draw(screen, here) {
      const { title, prompt, text, choice, layout, problemWith, decorate } = look(here);
      const { cursor = 0, isSelected = false, isRefused } = here.route;
      const problem = isRefused && problemWith(text);
      const lines = wrap(problem || choice?.note || prompt, 38, 2);
      drawPage(screen, title, hints(here));
      decorate?.(screen);
      drawTyped(screen, text, isSelected);
      lines.forEach((line, row) => {
        printCentred(screen, line, 110 - lines.length * 4 + row * 9, problem ? YELLOW : LIGHT_CYAN);
      });
      const isTyping = deviceOf(here.state) === 'keys' && !choice;
      layout.draw(screen, [], { cursor: isTyping ? -1 : cursor, scroll: 0 });
    },
  };
}
