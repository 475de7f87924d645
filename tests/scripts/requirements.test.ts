import { execFileSync } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { getConfig, validateConfiguration } from 'app-builder-lib/out/util/config/config.js';
import { expect, test } from 'vitest';

const ROOT = join(import.meta.dirname, '../..');
const read = (path) => readFileSync(join(ROOT, path), 'utf8');

test('the packages need no libfuse2, keep their ad hoc signature, and name the oldest macOS', async () => {
  const config = await getConfig(ROOT, null, null);
  await validateConfiguration(config, { isEnabled: false });
  expect(config).toMatchObject({
    toolsets: { appimage: expect.stringMatching(/^[1-9]/) },
    electronFuses: { resetAdHocDarwinSignature: true },
    mac: { minimumSystemVersion: '13.0' },
  });
  // When Electron drops another system, the package and the manual must follow.
  expect(read('node_modules/electron/README.md')).toMatch(/Ventura and up.*Windows 10 and up/s);
  for (const page of ['README.md', 'docs/packaging.md'])
    expect(read(page)).toMatch(/64-bit.*Windows 10.*macOS 13/);
});

test("the Node that we ask for can run Electron's installer", () => {
  const nodeFor = (path) => JSON.parse(read(path)).engines.node;
  // Node 20.19 was given the same `require` of ES modules as 22.12.
  expect(nodeFor('node_modules/electron/package.json')).toBe('>= 22.12.0');
  expect(nodeFor('package.json')).toBe('^20.19 || >=22.12');
  for (const page of ['README.md', 'docs/packaging.md'])
    expect(read(page)).toMatch(/20\.19.*22\.12/);
});

test('each install from git in the manual has the flag that npm 12 demands', () => {
  const commands = read('docs/packaging.md').match(/`npm install [^`]*git\+URL`/g);
  expect(commands).toEqual(Array(2).fill(expect.stringContaining(' --allow-git=all ')));
});

test('building again writes nothing, so a full disk does not stop `npm start`', () => {
  const writtenAt = () => statSync(join(ROOT, 'dist/cli.cjs')).mtimeMs;
  const build = () =>
    execFileSync(process.execPath, ['scripts/tasks.js', 'golf', '--version'], { cwd: ROOT });
  build();
  const before = writtenAt();
  build();
  expect(writtenAt()).toBe(before);
});
