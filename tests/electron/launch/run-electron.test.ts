import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { runElectron } from '../../../electron/launch/run-electron.ts';
import { explain } from '../../../renderer/core/explain.ts';
import { tempFolder } from '../store/fixtures.ts';

afterEach(() => vi.restoreAllMocks());

const REFUSAL = `echo '[1:FATAL:setuid_sandbox_host.cc(158)] The SUID sandbox helper binary was found, but is not configured correctly.' >&2; exit 133`;

/** Runs a shell script in Electron's place. `flags` are those of each start. */
async function run(script, isRoot = false) {
  const program = join(tempFolder(), 'electron');
  writeFileSync(program, `#!/bin/sh\necho "$2" >>"$0.flags"\n${script}\n`, { mode: 0o755 });
  const said = [];
  vi.spyOn(console, 'error').mockImplementation((line) => said.push(line));
  const result = await runElectron(program, new AbortController().signal, isRoot);
  const flags = readFileSync(`${program}.flags`, 'utf8').split('\n').slice(0, -1);
  return { end: result.ok ? result.value : explain(result.problem), flags, said };
}

describe.skipIf(process.platform === 'win32')('a program in place of Electron', () => {
  test('keeps its sandbox, and what it prints is passed on', async () => {
    expect(await run('echo hello >&2')).toEqual({ end: 0, flags: [''], said: ['hello'] });
  });

  test('that cannot make its sandbox is started without, and one line says so', async () => {
    expect(await run(`[ "$2" ] && exit; ${REFUSAL}`)).toEqual({
      end: 0,
      flags: ['', '--no-sandbox'],
      said: [expect.stringMatching(/^Chromium's own sandbox is off.*4755 '.*\/chrome-sandbox'$/)],
    });
  });

  test('is started without its sandbox only once', async () => {
    expect(await run(REFUSAL)).toMatchObject({
      end: 'Electron failed (exit code 133)',
      flags: ['', '--no-sandbox'],
    });
  });

  test('that fails for any other reason is not tried without its sandbox', async () => {
    expect(await run('echo "FATAL: no display" >&2; exit 1')).toEqual({
      end: 'Electron failed (exit code 1)',
      flags: [''],
      said: ['FATAL: no display'],
    });
  });

  test('has no sandbox as root, and one line says so', async () => {
    expect(await run('', true)).toEqual({
      end: 0,
      flags: ['--no-sandbox'],
      said: [expect.stringMatching(/sandbox is off.*root/)],
    });
  });

  test('that crashes has failed, however long it ran', async () => {
    let now = 0;
    vi.spyOn(performance, 'now').mockImplementation(() => (now += 60_000));
    expect((await run('ulimit -c 0; kill -SEGV $$')).end).toBe('Electron failed (SIGSEGV)');
  });

  test('that is ended on purpose has not failed', async () => {
    expect((await run('kill -TERM $$')).end).toBe(1);
  });

  test("the sandbox's remedy can be pasted, whatever the folder is called", () => {
    const helper = "/home/o'neil/$my games/chrome-sandbox";
    const [, remedy] = explain({ cause: 'sandboxNotAllowed', helper }).split('turn it on: ');
    expect(`${execFileSync('sh', ['-c', `sudo() { echo "$3"; }; ${remedy}`])}`).toBe(
      `${helper}\n${helper}\n`,
    );
  });
});
