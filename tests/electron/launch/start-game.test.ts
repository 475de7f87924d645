import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { tempFolder } from '../store/fixtures.ts';
import { electronPackageIn, envFor, ROOT, serve, ZIP } from './mirror.ts';

const PATIENT = { timeout: 60_000 };

/** The `minigolf` command, in an install that has lost Electron's program but not its path. */
function start(mirror) {
  const [root, scratch] = [tempFolder(), tempFolder()];
  const launcher = 'electron/launch/minigolf.js';
  for (const path of [launcher, 'package.json', 'dist/start.cjs', 'dist/report-requests.cjs'])
    cpSync(join(ROOT, path), join(root, path));
  const electron = electronPackageIn(root);
  mkdirSync(join(electron, 'dist'));
  writeFileSync(join(electron, 'path.txt'), 'electron');

  const child = spawn(process.execPath, [join(root, launcher)], {
    env: { ...envFor(mirror), MINIGOLF_HOME: tempFolder(), TMPDIR: scratch, BROWSER: 'none' },
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  const printed = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) child[name].on('data', (it) => (printed[name] += it));
  return { child, printed, scratch, closed: once(child, 'close') };
}

describe.skipIf(process.platform === 'win32')("with Electron's program missing", () => {
  test('it is downloaded and run', async () => {
    const { printed, closed } = start((await serve((_, response) => response.end(ZIP))).url);
    expect(await closed).toEqual([0, null]);
    expect(printed.stdout).toBe('played\n');
  });

  test('a failed download is one line, and the browser takes over', async () => {
    const { printed } = start((await serve(({ socket }) => socket.destroy())).url);
    await vi.waitFor(() => expect(printed.stdout).toContain('is at http'), PATIENT);
    expect(printed.stdout).toMatch(/^Electron could not be downloaded .* browser\.\nMini Golf/);
    expect(printed.stderr).not.toContain('Error');
  });

  test('the download shows its progress, and Ctrl+C ends it and leaves nothing', async () => {
    const { url } = await serve((_, response) => response.write(Buffer.alloc(11e6)));
    const { child, printed, scratch, closed } = start(url);
    await vi.waitFor(() => expect(printed.stderr).toContain('this once… 10 MB\n'), PATIENT);
    child.kill('SIGINT');
    await closed;
    expect(printed.stdout).toBe('');
    expect(readdirSync(scratch)).toEqual([]);
  });
});
