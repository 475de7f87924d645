import { execFile, execFileSync } from 'node:child_process';
import { promisify } from 'node:util';
import { onTestFinished, vi } from 'vitest';

const WAIT = { timeout: 30_000 };

export const xdotool = async (...args) =>
  (await promisify(execFile)('xdotool', args, WAIT)).stdout.trim();

/** Waits for a process to show a window with this title, and gives it the keyboard. */
export async function focusWindow(pid, title) {
  const search = ['search', '--all', '--onlyvisible', '--pid', `${pid}`, '--name', `^${title}$`];
  await vi.waitFor(() => xdotool(...search, 'windowfocus', '--sync'), WAIT);
}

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
