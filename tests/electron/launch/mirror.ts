import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { tempFolder } from '../store/fixtures.ts';

export const ROOT = join(import.meta.dirname, '../../..');

/** Holds one file, `electron`: a shell script that prints "played". */
export const ZIP = Buffer.from(
  'UEsDBBQAAAAAAAAAIQBd05kBFgAAABYAAAAIAAAAZWxlY3Ryb24jIS9iaW4vc2gKZWNobyBwbGF5ZWQKUEsBAhQDFAAAAAAAAAAhAF3TmQEWAAAAFgAAAAgAAAAAAAAAAAAAAO2BAAAAAGVsZWN0cm9uUEsFBgAAAAABAAEANgAAADwAAAAAAA==',
  'base64',
);

/** A server on loopback, for the length of the test. */
export async function serve(answer) {
  const server = createServer(answer);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return { server, url: `http://127.0.0.1:${server.address().port}/` };
}

/** A copy of Electron's real npm package in `root`, whose installer expects `ZIP`. */
export function electronPackageIn(root) {
  const folder = join(root, 'node_modules/electron');
  mkdirSync(folder, { recursive: true });
  for (const name of ['package.json', 'index.js', 'install.js'])
    cpSync(join(ROOT, 'node_modules/electron', name), join(folder, name));
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
  const { version } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const sum = createHash('sha256').update(ZIP).digest('hex');
  const checksums = { [`electron-v${version}-linux-x64.zip`]: sum };
  writeFileSync(join(folder, 'checksums.json'), JSON.stringify(checksums));
  return folder;
}

/** An environment that knows no source of Electron but the mirror, and no proxy. */
export const envFor = (mirror) => ({
  SystemRoot: process.env.SystemRoot,
  ELECTRON_MIRROR: mirror,
  ELECTRON_INSTALL_PLATFORM: 'linux',
  ELECTRON_INSTALL_ARCH: 'x64',
  electron_config_cache: tempFolder(),
});
