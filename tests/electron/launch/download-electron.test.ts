import { existsSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { downloadElectron } from '../../../electron/launch/download-electron.ts';
import { explain } from '../../../renderer/core/explain.ts';
import { tempFolder } from '../store/fixtures.ts';
import { electronPackageIn, envFor, serve, ZIP } from './mirror.ts';

afterEach(() => vi.useRealTimers());

/** Runs the real installer. Gives "unpacked", or the words for what went wrong. */
async function download(mirror, env = {}, onProgress = () => undefined) {
  const folder = electronPackageIn(tempFolder());
  const result = await downloadElectron(folder, {
    stop: new AbortController().signal,
    onProgress,
    env: { ...envFor(mirror), ...env },
  });
  expect(existsSync(join(folder, 'path.txt'))).toBe(result.ok);
  return result.ok ? 'unpacked' : explain(result.problem);
}

test('a mirror that is silent for 50 seconds, twice, is waited for, with progress', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  const onProgress = vi.fn();
  const { url } = await serve(async (_, response) => {
    vi.advanceTimersByTime(50_000);
    response.write(ZIP.subarray(0, 40));
    while (onProgress.mock.lastCall[0] !== 40) {
      await new Promise((resume) => setTimeout(resume, 200));
      vi.advanceTimersByTime(1000);
    }
    vi.advanceTimersByTime(50_000);
    response.end(ZIP.subarray(40));
  });
  expect(await download(url, {}, onProgress)).toBe('unpacked');
});

test('a mirror that is silent for a minute is given up', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  const { url } = await serve(() => vi.advanceTimersByTime(60_000));
  expect(await download(url)).toBe('Electron could not be downloaded (no answer)');
});

test.for(['http_proxy', 'npm_config_proxy'])('the proxy in %s is used', async (variable) => {
  const direct = await serve((_, response) => response.writeHead(403).end());
  const beyond = await serve((_, response) => response.end(ZIP));
  const proxy = await serve((_, response) => response.end(ZIP));
  proxy.server.on('connect', (_, socket) => {
    const onward = connect(beyond.server.address().port, '127.0.0.1');
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    for (const end of [socket, onward]) end.on('error', () => undefined);
    socket.pipe(onward).pipe(socket);
  });
  expect(await download(direct.url, { [variable]: proxy.url })).toBe('unpacked');
});

test.for([
  ['a hang-up', ({ socket }) => socket.destroy(), /\(the connection was dropped\)$/],
  [
    'a hang-up half way',
    ({ socket }, response) => response.write('PK', () => socket.end()),
    /\(the connection was dropped\)$/,
  ],
  ['a missing file', (_, response) => response.writeHead(404).end(), /\(Response code 404 .*\)$/],
  ['a login page', (_, response) => response.end('<html>'), /did not match expected checksum/],
])('%s is named in one line', async ([, answer, words]) => {
  const said = await download((await serve(answer)).url);
  expect(said).toMatch(/^Electron could not be downloaded .*$/);
  expect(said).toMatch(words);
});

test('a refused connection is named by its code', async () => {
  const { server, url } = await serve(() => undefined);
  server.close();
  expect(await download(url)).toBe('Electron could not be downloaded (ECONNREFUSED)');
});

test('a Node that cannot run the installer is told which can', async () => {
  const { url } = await serve((_, response) => response.end(ZIP));
  expect(await download(url, { NODE_OPTIONS: '--no-experimental-require-module' })).toMatch(
    /install Node 22\.12 or later/,
  );
});

test('an unzip that the system will not load is not blamed on the lockfile', async () => {
  const block = join(tempFolder(), 'block.cjs');
  writeFileSync(block, "process.dlopen = () => { throw new Error('blocked by policy'); };");
  const { url } = await serve((_, response) => response.end(ZIP));
  expect(await download(url, { NODE_OPTIONS: `--require ${JSON.stringify(block)}` })).toBe(
    explain({ cause: 'unzipWouldNotLoad', platform: process.platform }),
  );
  expect(explain({ cause: 'unzipWouldNotLoad', platform: 'win32' })).toMatch(
    /Visual C\+\+ Redistributable.*Smart App Control/,
  );
});
