import { execFile, spawn } from 'node:child_process';
import { promisify } from 'node:util';
import { chromium } from 'playwright-core';
import { onTestFinished, vi } from 'vitest';
import { freshFolder } from './folders.ts';
import { observe } from './observe.ts';
import { packageGame } from './package-game.ts';
import { printed, ROOT_FLAGS, stop } from './processes.ts';

const WAIT = { timeout: 30_000 };

const xdotool = async (...args) => (await promisify(execFile)('xdotool', args, WAIT)).stdout.trim();

async function focusWindow(pid, title) {
  const search = ['search', '--all', '--onlyvisible', '--pid', `${pid}`, '--name', `^${title}$`];
  await vi.waitFor(() => xdotool(...search, 'windowfocus', '--sync'), WAIT);
}

/**
 * The fused Linux build, packaged and started outside the checkout. Its keys are real X events
 * and its dialogs are the native ones; the debugging port only listens and looks.
 */
export async function launchPackaged(home) {
  const folder = freshFolder();
  const program = await packageGame(folder);
  const child = spawn(program, ['--remote-debugging-port=0', ...ROOT_FLAGS], {
    cwd: folder,
    detached: true,
    env: { ...process.env, MINIGOLF_HOME: home },
  });
  const kill = () => stop(child, 'SIGKILL');
  onTestFinished(kill);
  const address = await printed(child.stderr, /ws:\S+(?=\s)/);
  await focusWindow(child.pid, 'Mini Golf 1000');
  const browser = await chromium.connectOverCDP(address, { noDefaults: true });

  /** Keys by their X names, such as `Return`, `Left`, `5` or `ctrl+z`. */
  const press = (...keys) => xdotool('key', ...keys);
  const type = (text) => xdotool('type', '--', text);

  return {
    ...(await observe(browser.contexts()[0].pages()[0])),
    program,
    press,
    type,
    kill,
    close: () => stop(child, 'SIGTERM'),
    /** Runs `ask`, and types `path` into the native save dialog. */
    async saveAs(path, ask) {
      await ask();
      await focusWindow(child.pid, 'Save');
      await press('ctrl+a');
      await type(path);
      await press('Return');
      await focusWindow(child.pid, 'Mini Golf 1000');
    },
  };
}
