import type { App, KeyEvent } from '../../ui/ports.ts';

/** The key that starts a composition, and in Safari the one that ends it, has only this mark. */
const INPUT_METHOD_KEY_CODE = 229;

const isForInputMethod = (event: KeyboardEvent): boolean =>
  event.isComposing || event.keyCode === INPUT_METHOD_KEY_CODE;

/** The fields of a DOM event are getters, which a spread or a clone would lose. */
function plain({ key, code, shiftKey, ctrlKey, metaKey, altKey, repeat }: KeyEvent): KeyEvent {
  return { key, code, shiftKey, ctrlKey, metaKey, altKey, repeat };
}

/** A key that the game leaves goes on to the text input, the native menu or the browser. */
export function setupKeyboard(app: App, wake: () => void): void {
  addEventListener('keydown', (event) => {
    if (isForInputMethod(event)) return;
    // Tab has nowhere to go but out of the page, which would pause the game.
    if (app.keyDown(plain(event)) || event.key === 'Tab') event.preventDefault();
    wake();
  });
  addEventListener('keyup', (event) => {
    if (isForInputMethod(event)) return;
    app.keyUp(plain(event));
    wake();
  });
}
