import type { App } from '../../screens/ports.ts';

/** The key that starts a composition, and in Safari the one that ends it, has only this mark. */
const INPUT_METHOD_KEY_CODE = 229;

const isForInputMethod = (event: KeyboardEvent): boolean =>
  event.isComposing || event.keyCode === INPUT_METHOD_KEY_CODE;

/** A key that the game leaves goes on to the text input, the native menu or the browser. */
export function setupKeyboard(app: App, wake: () => void): void {
  addEventListener('keydown', (event) => {
    if (isForInputMethod(event)) return;
    if (app.keyDown(event)) event.preventDefault();
    wake();
  });
  addEventListener('keyup', (event) => {
    if (isForInputMethod(event)) return;
    app.keyUp(event);
    wake();
  });
}
