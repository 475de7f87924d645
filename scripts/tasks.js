// What the npm scripts run. Each task first installs and builds what it needs, so that any of them
// works alone in a fresh clone. This file and build.js are JavaScript, which Node 20 runs as it is.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

const ROOT = new URL('..', import.meta.url);

const INSTALL = [
  'npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error',
  // An npm that runs us hands down its own flags, as in `npm install --global` from git.
  '--no-global --no-dry-run',
].join(' ');

/** Installs the libraries after a fresh clone. Standard output is left to the task. */
function installIfMissing() {
  // npm writes this file last, so an install that was cut short is done again.
  if (existsSync(new URL('node_modules/.package-lock.json', ROOT))) return;
  const isSilent = process.env.npm_config_loglevel === 'silent';
  if (!isSilent) console.error('Installing the libraries, this once…');
  const { status, stderr } = spawnSync(INSTALL, { cwd: ROOT, shell: true, encoding: 'utf8' });
  if (status === 0) return;
  console.error(`${stderr}The libraries could not be installed.`);
  process.exit(1);
}

installIfMissing();
// Not imported above, because it needs the libraries.
const { buildAll, buildCommands, buildGame, buildScript } = await import('./build.js');

/** Taken off the command line, so that what a task runs sees only its own arguments. */
const takeArgument = () => process.argv.splice(2, 1).join();

/** @type {Record<string, () => Promise<unknown>>} */
const TASKS = {
  build: buildAll,

  /** The `minigolf` command. */
  async golf() {
    await (process.argv.length > 2 ? buildCommands() : buildGame());
    // npm runs a script in the package's folder, but the caller's paths start from the caller's.
    process.chdir(process.env.INIT_CWD ?? '.');
    await import('../electron/launch/minigolf.js');
  },

  /** A TypeScript file, such as the benchmark, bundled as the game is. */
  async run() {
    await import(pathToFileURL(await buildScript(takeArgument())).href);
  },
};

const task = TASKS[takeArgument()];
if (!task) throw new Error(`The tasks are ${Object.keys(TASKS).join(', ')}.`);
await task().catch((error) => {
  if (error.code !== 'ENOSPC') throw error;
  console.error('The game could not be built: the disk is full.');
  process.exit(1);
});
