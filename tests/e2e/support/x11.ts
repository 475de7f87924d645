import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { vi } from 'vitest';

const WAIT = { timeout: 30_000 };

export const xdotool = async (...args) =>
  (await promisify(execFile)('xdotool', args, WAIT)).stdout.trim();

/** Waits for a process to show a window with this title, and gives it the keyboard. */
export async function focusWindow(pid, title) {
  const search = ['search', '--all', '--onlyvisible', '--pid', `${pid}`, '--name', `^${title}$`];
  await vi.waitFor(() => xdotool(...search, 'windowfocus', '--sync'), WAIT);
}
