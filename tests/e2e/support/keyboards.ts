import { xdotool } from './x11.ts';

// Both take keys as the DOM names them: `Enter`, `ArrowLeft`, `Space`, `5`, `Control+z`.

/** Keys handed straight to the page. Each call ends once the game has had its key. */
export const pageKeyboard = ({ keyboard }) => ({
  down: (key) => keyboard.down(key),
  up: (key) => keyboard.up(key),
  // Sent together, or on a busy machine a tap would last long enough to count as a hold.
  press: (key) =>
    key.startsWith('Arrow')
      ? Promise.all([keyboard.down(key), keyboard.up(key)])
      : keyboard.press(key),
  type: (text) => keyboard.type(text),
});

const X_NAMES = {
  Enter: 'Return',
  Space: 'space',
  Backspace: 'BackSpace',
  ',': 'comma',
  '.': 'period',
};

const xName = (key) => X_NAMES[key] ?? key.replace('Arrow', '');

/** Real key events, which go to whichever window has the focus and arrive a little later. */
export const X_KEYBOARD = {
  down: (key) => xdotool('keydown', xName(key)),
  up: (key) => xdotool('keyup', xName(key)),
  press: (key) => xdotool('key', xName(key)),
  type: (text) => xdotool('type', '--', text),
};
