import type { App } from '../../app/app.ts';
import type { Holdable } from '../../ui/intent.ts';
import { intentOf } from './key-map.ts';
import { holdableOf, type KeyEvent, readKey } from './keys.ts';

export type Keyboard = {
  /** True if the game took the key, and the browser should not act on it. */
  down(event: KeyEvent): boolean;
  up(event: KeyEvent): void;
};

/** Turns keys going down and coming up into intents. */
export function createKeyboard(app: App): Keyboard {
  // By the key's place, since Shift or Num Lock can change its name while it is down.
  const holding = new Map<string, Holdable>();
  return {
    down(event) {
      // While Cmd is down, macOS reports no key coming up.
      if (event.metaKey) app.send({ type: 'letGo' });
      const name = readKey(event);
      const intent = name && intentOf(app.controls(), name, event);
      if (!name || !intent) return false;
      const control = holdableOf(name);
      if (control && !event.repeat) {
        holding.set(event.code, control);
        app.send({ type: 'hold', control });
      }
      app.send(intent);
      return true;
    },
    up({ code }) {
      const control = holding.get(code);
      holding.delete(code);
      if (control) app.send({ type: 'letGo', control });
    },
  };
}

/** The key that starts a composition, and in Safari the one that ends it, has only this mark. */
const INPUT_METHOD_KEY_CODE = 229;

const isForInputMethod = (event: KeyboardEvent): boolean =>
  event.isComposing || event.keyCode === INPUT_METHOD_KEY_CODE;

/** A key that the game leaves goes on to the text input, the native menu or the browser. */
export function setupKeyboard(app: App): void {
  const keyboard = createKeyboard(app);
  addEventListener('keydown', (event) => {
    if (isForInputMethod(event)) return;
    // Tab has nowhere to go but out of the page, which would pause the game.
    if (keyboard.down(event) || event.key === 'Tab') event.preventDefault();
  });
  addEventListener('keyup', (event) => {
    if (!isForInputMethod(event)) keyboard.up(event);
  });
}

/** A key that comes up while another window has the focus is never heard of. */
export function loseFocus(app: App): void {
  app.send({ type: 'letGo' });
  app.send({ type: 'blur' });
}

export function setupFocus(app: App): void {
  addEventListener('blur', () => loseFocus(app));
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) loseFocus(app);
  });
}
