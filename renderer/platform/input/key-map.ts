import type { Controls, Intent } from '../../ui/intent.ts';
import { isArrow, type KeyEvent, type KeyName } from './keys.ts';

type KeyMap = Readonly<Partial<Record<KeyName, Intent>>>;

const TEXT: KeyMap = { enter: { type: 'confirm' }, escape: { type: 'back' } };

const MENU: KeyMap = {
  ...TEXT,
  space: { type: 'confirm' },
  tab: { type: 'next', step: 1 },
  comma: { type: 'nudge', step: -1 },
  fullStop: { type: 'nudge', step: 1 },
  m: { type: 'mute' },
  h: { type: 'keys' },
};

const CARD: KeyMap = { ...MENU, e: { type: 'export' }, r: { type: 'replay' } };
const ROUND: KeyMap = { ...CARD, undo: { type: 'undo' } };

const KEY_MAPS: Readonly<Record<Controls, KeyMap>> = {
  text: TEXT,
  menu: MENU,
  card: CARD,
  round: ROUND,
  aim: { ...ROUND, c: { type: 'caddie' } },
  replay: { ...MENU, r: { type: 'back' }, g: { type: 'saveGif' } },
  editor: {
    ...MENU,
    // These two repeat when held, to run through a hole of many pieces.
    comma: { type: 'next', step: -1 },
    fullStop: { type: 'next', step: 1 },
    undo: { type: 'undo' },
    redo: { type: 'redo' },
    a: { type: 'useTool', tool: 'add' },
    s: { type: 'useTool', tool: 'size' },
    r: { type: 'useTool', tool: 'turn' },
    c: { type: 'useTool', tool: 'colour' },
    d: { type: 'useTool', tool: 'duplicate' },
    x: { type: 'useTool', tool: 'remove' },
    delete: { type: 'useTool', tool: 'remove' },
    t: { type: 'useTool', tool: 'try' },
  },
};

const STIR: Intent = { type: 'stir' };

/** What a key means to a screen with these controls. Nothing, if it is for the text input. */
export function intentOf(
  controls: Controls,
  name: KeyName,
  { shiftKey, repeat }: KeyEvent,
): Intent | undefined {
  if (controls === 'text') return TEXT[name];
  if (isArrow(name)) {
    if (controls !== 'aim') return { type: 'move', way: name, isFine: shiftKey };
    // The keyboard's own repeat differs between machines, so a held arrow turns by the game's clock.
    return repeat ? STIR : { type: 'turnAim', way: name, isFine: shiftKey };
  }
  if (controls === 'aim' && typeof name === 'number') return { type: 'strike', power: name };
  if (shiftKey && name === 'tab') return { type: 'next', step: -1 };
  if (shiftKey && name === 'undo' && controls === 'editor') return { type: 'redo' };
  return KEY_MAPS[controls][name] ?? STIR;
}
