import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './root.js';

const INSTALL = [
  'npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error',
  // An npm that runs us hands down its own flags, as in `npm install --global` from git.
  '--no-global --no-dry-run',
].join(' ');

/** Installs the libraries after a fresh clone. Standard output is left to the command. */
export function installIfMissing() {
  // npm writes this file last, so an install that was cut short is done again.
  if (existsSync(join(ROOT, 'node_modules', '.package-lock.json'))) return;
  const isSilent = process.env.npm_config_loglevel === 'silent';
  if (!isSilent) console.error('Installing the libraries, this once…');
  const { status, stderr } = spawnSync(INSTALL, { cwd: ROOT, shell: true, encoding: 'utf8' });
  if (status === 0) return;
  console.error(`${stderr}The libraries could not be installed.`);
  process.exit(1);
}
