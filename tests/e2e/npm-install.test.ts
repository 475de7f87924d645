import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { decode } from 'fast-png';
import { beforeAll, describe, expect, test } from 'vitest';
import { family, freshFolder } from './support/index.ts';
import { launchInstalled, launchInstalledOffline } from './support/launch-installed.ts';
import { ROOT } from './support/temporary.ts';

/** Without what `npm run` adds, which would point a second npm back at the checkout. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !name.startsWith('npm_')),
);
const run = async (cwd, program, ...args) =>
  (await promisify(execFile)(program, args, { cwd, env })).stdout.trim();

const ROUTES = [
  {
    route: 'npm pack, globally',
    async install(folder) {
      const tarball = await run(ROOT, 'npm', 'pack', '--silent', '--pack-destination', folder);
      await run(folder, 'npm', 'install', '--global', '--prefix', folder, join(folder, tarball));
    },
    libraries: 'lib/node_modules',
    commands: 'bin',
  },
  {
    route: 'a git URL, into an empty folder',
    // This installs the last commit, not the working tree.
    install: (folder) =>
      run(
        folder,
        'npm',
        'install',
        '--prefix',
        '.',
        '--allow-git=all',
        `git+${pathToFileURL(ROOT)}`,
      ),
    libraries: 'node_modules',
    commands: 'node_modules/.bin',
  },
];

async function playAndExport(game) {
  const us = family(game);
  const counted = await us.playThreeHoles();
  const path = join(freshFolder(), 'card.csv');
  await us.exportAs('Spreadsheet', path);
  return { counted, csv: readFileSync(path, 'utf8') };
}

describe.for(ROUTES)('installed from $route', ({ install, libraries, commands }) => {
  let [installed, minigolf] = ['', ''];

  beforeAll(async () => {
    const folder = mkdtempSync(join(tmpdir(), 'minigolf npm '));
    await install(folder);
    installed = join(folder, libraries, 'minigolf-1000');
    minigolf = join(folder, commands, 'minigolf');
    return () => rmSync(folder, { recursive: true });
  });

  test('it brings its licences', () => {
    expect(readFileSync(join(installed, 'LICENSE'), 'utf8')).toContain('MIT License');
    expect(readFileSync(join(installed, 'dist/LICENCES.md'), 'utf8')).toContain('## zustand');
  });

  test('every command runs', async () => {
    const folder = freshFolder();
    const golf = (line) => run(folder, minigolf, ...line.split(' '));
    const json = async (line) => JSON.parse(await golf(`${line} --json`));
    const write = (name, text) => writeFileSync(join(folder, name), text);

    const course = await json('course classic');
    write('two.json', JSON.stringify({ ...course, holes: course.holes.slice(0, 2) }));
    await golf('render two.json 1 tee.png');
    expect(decode(readFileSync(join(folder, 'tee.png')))).toMatchObject({ width: 320 });
    expect((await json('trace two.json 1 0 1')).path).toHaveLength(12);

    const { holes } = await json('check two.json');
    const strokes = holes.flatMap(({ solution }) => solution.map((stroke) => stroke.join(' ')));
    write('strokes.txt', strokes.join('\n'));
    write('round.json', await golf('play two.json strokes.txt --player Ann'));
    await golf('export round.json card.csv');
    const scores = holes.map(({ fewest }) => fewest);
    expect(readFileSync(join(folder, 'card.csv'), 'utf8')).toContain(`\r\nAnn,${scores},`);
  });

  test('it plays a round by real keys and exports it through the native dialog', async () => {
    const game = await launchInstalled(minigolf);
    const { counted, csv } = await playAndExport(game);
    expect(csv).toContain(`\r\nAnn,${counted},`);
    expect(game.errors).toEqual([]);
  });

  test('where Electron cannot be downloaded, it says so and plays in the browser', async () => {
    const game = await launchInstalledOffline(minigolf);
    expect(game.greeting).toMatch(
      /^Electron could not be downloaded .*\nMini Golf 1000 is at .*\n$/,
    );
    const { counted, csv } = await playAndExport(game);
    expect(csv).toContain(`\r\nAnn,${counted},`);
    expect(game.errors).toEqual([]);
  });
});
