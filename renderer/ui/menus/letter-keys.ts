import { type Box, centreOf } from '../../../holes/shape.ts';
import { letters } from '../../tandy/font.ts';
import type { Framebuffer } from '../../tandy/framebuffer.ts';
import { BLACK, GREY, LIGHT_CYAN, LIGHT_GREEN, WHITE, YELLOW } from '../../tandy/palette.ts';
import { print } from '../../tandy/print.ts';
import { fillBox, MIDDLE } from '../pictures/page.ts';
import type { Layout } from './menu.ts';
import { neighbour } from './neighbour.ts';

// The keyboard on the screen, for a pointer or a pad: its keys, where they are, and how they look.

type KeyJob = 'capital' | 'accents' | 'delete' | 'done';

/** A key either types its text or has a job. */
export type LetterKey = {
  readonly label: string;
  readonly box: Box;
  readonly text?: string;
  readonly job?: KeyJob;
};

type KeySet = 'plain' | 'accented' | 'digits';

const TOP = 119;
const ROW_PITCH = 15;
const COLUMN_PITCH = 24;

/** In the order of the alphabet, which a child knows better than a typewriter's. */
const ROWS: Readonly<Record<KeySet, readonly string[]>> = {
  plain: ['abcdefghijklm', 'nopqrstuvwxyz', "1234567890-'."],
  accented: ['áàâäãåæçčéèêë', 'ęğíìîïłñńóòôö', 'õøřśšşßúùûüýž'],
  digits: ['123', '456', '789'],
};

type WideKey = Omit<LetterKey, 'box'> & { readonly columns: number };

const typing = (text: string, columns: number): WideKey => ({ label: text, text, columns });

function lastRow(set: KeySet): WideKey[] {
  const erase: WideKey = { label: 'Delete', job: 'delete', columns: 3 };
  if (set === 'digits') return [erase, typing('0', 3), { label: 'Done', job: 'done', columns: 3 }];
  return [
    { label: 'Aa', job: 'capital', columns: 2 },
    { label: set === 'plain' ? 'éñü' : 'abc', job: 'accents', columns: 2 },
    { label: 'Space', text: ' ', columns: 3 },
    erase,
    { label: 'Done', job: 'done', columns: 3 },
  ];
}

function placeRow(keys: readonly WideKey[], row: number): LetterKey[] {
  const top = TOP + row * ROW_PITCH;
  let x = MIDDLE + 1 - (keys.reduce((sum, { columns }) => sum + columns, 0) * COLUMN_PITCH) / 2;
  return keys.map(({ columns, ...key }) => {
    const left = x;
    x += columns * COLUMN_PITCH;
    return { ...key, box: [left - 1, top, x - 2, top + ROW_PITCH - 1] };
  });
}

/** The capital of ß is two letters. */
const capitalOf = (letter: string): string => (letter === 'ß' ? letter : letter.toUpperCase());

export function letterKeys(set: KeySet, isCapital: boolean): LetterKey[] {
  const keyFor = (letter: string): WideKey =>
    typing(isCapital ? capitalOf(letter) : letter, set === 'digits' ? 3 : 1);
  return [...ROWS[set].map((row) => letters(row).map(keyFor)), lastRow(set)].flatMap(placeRow);
}

function drawLetterKey(
  screen: Framebuffer,
  { label, box, job }: LetterKey,
  isChosen: boolean,
): void {
  const [left, top, right, bottom] = box;
  const face = job === 'done' ? LIGHT_GREEN : job ? LIGHT_CYAN : WHITE;
  fillBox(screen, [left + 1, top + 1, right - 1, bottom, 2], isChosen ? YELLOW : GREY);
  fillBox(screen, [left + 1, top + 1, right - 1, bottom - 1, 2], isChosen ? YELLOW : face);
  if (isChosen) fillBox(screen, [left + 2, top + 2, right - 2, bottom - 1, 1], BLACK);
  print(screen, label, centreOf(box)[0] + 1, top + 4, isChosen ? YELLOW : BLACK, {
    align: 'centre',
  });
}

export function keyboardOf(keys: readonly LetterKey[]): Layout {
  const boxes = keys.map(({ box }) => box);
  return {
    place: () => boxes,
    moved: (_, cursor, way) => neighbour(boxes, cursor, way),
    draw(screen, _, { cursor }) {
      for (const [index, key] of keys.entries()) drawLetterKey(screen, key, index === cursor);
    },
  };
}
