import type { Holdable, Way } from '../../ui/intent.ts';

/** The part of a DOM keyboard event that says which key it is. */
export type KeyEvent = {
  readonly key: string;
  readonly code: string;
  readonly shiftKey: boolean;
  readonly ctrlKey: boolean;
  readonly metaKey: boolean;
  readonly altKey: boolean;
  readonly repeat: boolean;
};

type Digit = 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9;
type Letter =
  | `${'a' | 'b' | 'c' | 'd' | 'e' | 'f' | 'g' | 'h' | 'i' | 'j' | 'k' | 'l' | 'm'}`
  | `${'n' | 'o' | 'p' | 'q' | 'r' | 's' | 't' | 'u' | 'v' | 'w' | 'x' | 'y' | 'z'}`;

/** A key, whatever the layout. */
export type KeyName =
  | Way
  | Digit
  | Letter
  | 'enter'
  | 'space'
  | 'escape'
  | 'tab'
  | 'delete'
  | 'undo'
  | 'redo'
  | 'comma'
  | 'fullStop';

const BY_KEY: Readonly<Record<string, KeyName>> = {
  ArrowLeft: 'left',
  ArrowRight: 'right',
  ArrowUp: 'up',
  ArrowDown: 'down',
  PageUp: 'up',
  Enter: 'enter',
  ' ': 'space',
  Escape: 'escape',
  Tab: 'tab',
  Delete: 'delete',
  Backspace: 'undo',
};

// Space is here too because after a dead key it reports the accent.
const BY_CODE: Readonly<Record<string, KeyName>> = {
  Comma: 'comma',
  Period: 'fullStop',
  Space: 'space',
};

/** A Greek or Cyrillic layout has no Latin letters to report, so there a key's place counts. */
function letterOf({ key, code }: KeyEvent): Letter | undefined {
  const isForeign = /^\p{L}$/u.test(key) && !/\p{Script=Latin}/u.test(key);
  const letter = isForeign ? /^Key([A-Z])$/.exec(code)?.[1] : /^[a-z]$/i.exec(key)?.[0];
  return letter?.toLowerCase() as Letter | undefined;
}

/** The top row by its place, since AZERTY needs Shift for digits; the keypad by what Num Lock makes it. */
function digitOf({ key, code }: KeyEvent): Digit | undefined {
  const digit =
    /^Digit([1-9])$/.exec(code)?.[1] ??
    (code.startsWith('Numpad') ? /^[1-9]$/.exec(key)?.[0] : undefined);
  return digit ? (Number(digit) as Digit) : undefined;
}

function nameOf(event: KeyEvent): KeyName | undefined {
  if (event.altKey) return undefined;
  if (!event.ctrlKey && !event.metaKey)
    return digitOf(event) ?? BY_CODE[event.code] ?? BY_KEY[event.key] ?? letterOf(event);
  const letter = letterOf(event);
  if (letter === 'z') return event.shiftKey ? 'redo' : 'undo';
  return letter === 'y' ? 'redo' : undefined;
}

export const isArrow = (name: KeyName): name is Way =>
  name === 'left' || name === 'right' || name === 'up' || name === 'down';

export const holdableOf = (name: KeyName): Holdable | undefined =>
  isArrow(name) ? name : name === 'space' ? 'hurry' : undefined;

/** Only the keys that steer repeat. Held down, any other acts once, so it cannot run on ahead. */
export function readKey(event: KeyEvent): KeyName | undefined {
  const name = nameOf(event);
  const steers = name !== undefined && (isArrow(name) || name === 'comma' || name === 'fullStop');
  return event.repeat && !steers ? undefined : name;
}
