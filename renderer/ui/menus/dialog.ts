import { WHITE } from '../../tandy/palette.ts';
import { wrap } from '../../tandy/print.ts';
import { all, type Change } from '../change.ts';
import { back, open } from '../navigation.ts';
import { ICONS } from '../pictures/icons.ts';
import { drawPanel, printCentred } from '../pictures/page.ts';
import type { Here, Screen } from '../screen.ts';
import type { RouteName } from '../state.ts';
import type { Item } from './item.ts';
import { buttons } from './layouts.ts';
import { createMenu } from './menu.ts';

declare module '../state.ts' {
  interface Routes {
    message: { message: string };
  }
}

const COLUMNS = 36;
const MOST_LINES = 12;

function arrange(text: string): { lines: string[]; top: number; buttonTop: number } {
  const lines = text.split('\n').flatMap((paragraph) => wrap(paragraph, COLUMNS, MOST_LINES));
  const top = 84 - lines.length * 5;
  return { lines, top, buttonTop: top + lines.length * 10 + 14 };
}

export function dialogScreen<Name extends RouteName>(
  dialogOf: (here: Here<Name>) => { readonly text: string; readonly items: readonly Item[] },
): Screen<Name> {
  const menu = createMenu<Name>((here) => {
    const { text, items } = dialogOf(here);
    return { layout: buttons(arrange(text).buttonTop), items };
  });
  return {
    isOverlay: true,
    enter: (here) => menu.announce(dialogOf(here).text),
    on: { ...menu.on, back: () => back },
    draw(screen, here) {
      const { lines, top, buttonTop } = arrange(dialogOf(here).text);
      drawPanel(screen, [8, top, 311, buttonTop + 19], WHITE);
      lines.forEach((line, row) => {
        printCentred(screen, line, top + 8 + row * 10);
      });
      menu.draw(screen, here);
    },
  };
}

export const messageScreen = dialogScreen<'message'>(({ route }) => ({
  text: route.message,
  items: [{ label: 'OK', icon: ICONS.tick, act: back }],
}));

/** A message that stays until it is dismissed. */
export const tell = (message: string): Change => open({ name: 'message', message });

type Question = {
  readonly text: string;
  /** The label of the button that agrees, and what it does once the question has closed. */
  readonly yes: string;
  readonly act: Change;
};

/** No comes first, so that hammering Enter does no harm. */
export const questionScreen = <Name extends RouteName>(
  questionOf: (here: Here<Name>) => Question,
): Screen<Name> =>
  dialogScreen((here) => {
    const { text, yes, act } = questionOf(here);
    return {
      text,
      items: [
        { label: 'No', icon: ICONS.cross, act: back },
        { label: yes, icon: ICONS.tick, act: all(back, act) },
      ],
    };
  });
