// A process's windows as the X server sees them, whatever Electron believes.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect } from 'vitest';
import { focusWindow, X_KEYBOARD } from './x11.ts';

const xdotool = async (...args) => (await promisify(execFile)('xdotool', args)).stdout;

/** Where the window with this title is, or null if none is showing. */
export async function placeOf(pid, title = 'Mini Golf 1000') {
  const search = ['search', '--all', '--onlyvisible', '--pid', `${pid}`, '--name', `^${title}$`];
  const printed = await xdotool(...search, 'getwindowgeometry').catch(() => '');
  const [, x, y, width, height] =
    /Position: (\S+),(\S+) .*Geometry: (\d+)x(\d+)/s.exec(printed) ?? [];
  return x ? { x: +x, y: +y, width: +width, height: +height } : null;
}

/** Has the window manager move and size the window in focus, as a drag would. */
export const dragTo = ({ x, y, width, height }) =>
  xdotool(...`getactivewindow windowmove ${x} ${y} windowsize ${width} ${height}`.split(' '));

/** Maximizes the window in focus, or restores it. */
export const doubleClickTitle = () =>
  xdotool(...'getactivewindow mousemove --window %1 -- 200 -10 click --repeat 2 1'.split(' '));

/** Waits for a native dialog, presses keys in it, and waits until it has gone. */
export async function answerDialog(pid, title, ...keys) {
  await focusWindow(pid, title);
  for (const key of keys) await X_KEYBOARD.press(key);
  await expect.poll(() => placeOf(pid, title)).toBeNull();
}
