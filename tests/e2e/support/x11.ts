import { execFile, execFileSync } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, onTestFinished, vi } from 'vitest';

const WAIT = { timeout: 60_000 };

const xdotool = async (...args) => (await promisify(execFile)('xdotool', args, WAIT)).stdout.trim();

const X_NAMES = {
  Enter: 'Return',
  Space: 'space',
  Backspace: 'BackSpace',
  ',': 'comma',
  '.': 'period',
};

const xName = (key) => X_NAMES[key] ?? key.replace('Arrow', '');

/** Real key events, by their DOM names. They go to the window in focus, and arrive a little later. */
export const X_KEYBOARD = {
  down: (key) => xdotool('keydown', xName(key)),
  up: (key) => xdotool('keyup', xName(key)),
  press: (key) => xdotool('key', xName(key)),
  type: (text) => xdotool('type', '--', text),
};

/** A real click, or several a tenth of a second apart, at a place on the desktop. */
export const clickOnDesktop = ([x, y], times = 1) =>
  xdotool('mousemove', `${x}`, `${y}`, 'click', '--repeat', `${times}`, '--delay', '100', '1');

/** Does something to a process's window with this title. It fails if none is showing. */
const onWindow = (pid, title, ...command) =>
  xdotool(
    'search',
    '--all',
    '--onlyvisible',
    '--pid',
    `${pid}`,
    '--name',
    `^${title}$`,
    ...command,
  );

/** Waits for a process to show a window with this title, and gives it the keyboard. */
export const focusWindow = (pid, title) =>
  vi.waitFor(() => onWindow(pid, title, 'windowfocus', '--sync'), WAIT);

export const moveWindow = (pid, title, [x, y]) =>
  onWindow(pid, title, 'windowmove', '--sync', `${x}`, `${y}`);

/** Runs `ask`, and types `path` into a process's native save dialog (null cancels). */
export const saverOf = (pid) => async (path, ask) => {
  await ask();
  await focusWindow(pid, 'Save');
  if (path) {
    await X_KEYBOARD.press('Control+a');
    await X_KEYBOARD.type(path);
  }
  await X_KEYBOARD.press(path ? 'Enter' : 'Escape');
  // Until the dialog has gone, the game's window takes no keys.
  await vi.waitFor(() => expect(onWindow(pid, 'Save')).rejects.toMatchObject({ code: 1 }), WAIT);
  await focusWindow(pid, 'Mini Golf 1000');
};

/**
 * Changes the desktop's keyboard layout for one test. For a key that the layout lacks, xdotool
 * borrows a spare one for an instant, and a busy program may look too late.
 */
export function switchLayout(layout, variant) {
  const setxkbmap = (...args) => execFileSync('setxkbmap', args, { encoding: 'utf8' });
  const before = setxkbmap('-query');
  const was = (field) => new RegExp(`^${field}: +(.*)`, 'm').exec(before)?.[1] ?? '';
  setxkbmap('-layout', layout, '-variant', variant);
  onTestFinished(() => setxkbmap('-layout', was('layout'), '-variant', was('variant')));
}
