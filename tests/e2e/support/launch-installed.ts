import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { onTestFinished } from 'vitest';
import { downloaderOf, findChromium } from './launch-browser.ts';
import { electronProgram } from './launch-electron.ts';
import { observe } from './observe.ts';
import { freshFolder, printed, stop } from './temporary.ts';
import { focusWindow, saverOf, X_KEYBOARD } from './x11.ts';

function start(command, env) {
  const home = freshFolder();
  const child = spawn(command, {
    cwd: home,
    detached: true,
    env: { ...process.env, MINIGOLF_HOME: home, BROWSER: 'none', ...env },
  });
  onTestFinished(() => stop(child, 'SIGKILL'));
  return child;
}

/** An installed `minigolf` command in its window, with X's keys and the native dialog. */
export async function launchInstalled(command) {
  // The command takes no flags for Electron, so a script in Electron's place adds the port.
  const folder = freshFolder();
  const script = `#!/bin/sh\necho $$ >"$0.pid"\nexec "${electronProgram()}" "$@" --remote-debugging-port=0\n`;
  writeFileSync(join(folder, 'electron'), script, { mode: 0o755 });
  const child = start(command, { ELECTRON_OVERRIDE_DIST_PATH: folder });
  const address = await printed(child.stderr, /ws:\S+(?=\s)/);
  const pid = Number(readFileSync(join(folder, 'electron.pid'), 'utf8'));
  await focusWindow(pid, 'Mini Golf 1000');
  const browser = await chromium.connectOverCDP(address, { noDefaults: true });
  return {
    ...(await observe(browser.contexts()[0].pages()[0])),
    keyboard: X_KEYBOARD,
    saveAs: saverOf(pid),
  };
}

async function emptyMirror() {
  const mirror = createServer((_, response) => response.writeHead(404).end());
  await once(mirror.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void mirror.close());
  return `http://127.0.0.1:${mirror.address().port}/`;
}

/** The same command where Electron cannot be downloaded. `greeting` is what it prints. */
export async function launchInstalledOffline(command) {
  const child = start(command, {
    ELECTRON_OVERRIDE_DIST_PATH: undefined,
    ELECTRON_MIRROR: await emptyMirror(),
    electron_config_cache: freshFolder(),
  });
  const greeting = await printed(child.stdout, /^.*stops it\)\n/s);
  const browser = await chromium.launch({ executablePath: findChromium() });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(greeting.match(/is at (\S+)/)[1]);
  return {
    ...(await observe(page)),
    greeting,
    saveAs: downloaderOf(page),
  };
}
