import { spawn } from 'node:child_process';
import { chromium } from 'playwright-core';
import { onTestFinished } from 'vitest';
import { electronProgram } from './launch-electron.ts';
import { observe } from './observe.ts';
import { printed, ROOT, ROOT_FLAGS, stop } from './temporary.ts';
import { focusWindow, saverOf, X_KEYBOARD } from './x11.ts';

/**
 * The game with nothing simulated: its keys are X events, its focus is the window manager's and
 * its dialogs are the native ones. The debugging port only listens and looks.
 */
export async function launchOnDesktop(home, [program, ...args] = [electronProgram(), ROOT]) {
  const child = spawn(program, [...args, '--remote-debugging-port=0', ...ROOT_FLAGS], {
    cwd: home,
    detached: true,
    env: { ...process.env, MINIGOLF_HOME: home },
  });
  const kill = () => stop(child, 'SIGKILL');
  const focus = () => focusWindow(child.pid, 'Mini Golf 1000');
  onTestFinished(kill);
  const address = await printed(child.stderr, /ws:\S+(?=\s)/);
  await focus();
  const browser = await chromium.connectOverCDP(address, { noDefaults: true });
  const observed = await observe(browser.contexts()[0].pages()[0]);
  // Playwright makes a page believe that it always has the focus. Only a change undoes that.
  for (const enabled of [true, false])
    await observed.devtools.send('Emulation.setFocusEmulationEnabled', { enabled });

  return {
    ...observed,
    child,
    program,
    keyboard: X_KEYBOARD,
    focus,
    kill,
    close: () => stop(child, 'SIGTERM'),
    saveAs: saverOf(child.pid),
  };
}
