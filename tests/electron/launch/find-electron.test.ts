import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { downloadElectron } from '../../../electron/launch/find-electron.ts';
import { explain } from '../../../renderer/core/explain.ts';
import { tempFolder } from '../store/fixtures.ts';

function packageWithInstaller(script) {
  const folder = tempFolder();
  writeFileSync(join(folder, 'install.js'), script);
  return folder;
}

test('an installer that finishes is a success', async () => {
  expect(await downloadElectron(packageWithInstaller(''), 60_000)).toMatchObject({ ok: true });
});

test('a failure is one line that names the cause', async () => {
  const folder = packageWithInstaller('throw new Error("getaddrinfo ENOTFOUND mirror.example")');
  expect(explain((await downloadElectron(folder, 60_000)).problem)).toBe(
    'Electron could not be downloaded (ENOTFOUND)',
  );
});

test('a download in which nothing arrives is given up', async () => {
  const folder = packageWithInstaller('setInterval(() => {}, 1000)');
  expect(explain((await downloadElectron(folder, 50)).problem)).toBe(
    'Electron could not be downloaded (no answer)',
  );
});
