import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout } from 'node:timers/promises';
import { explain } from '../../renderer/core/explain.ts';
import type { ShellProblem } from '../../renderer/core/problems/shell.ts';
import { fail, ok, type Result } from '../../renderer/core/result.ts';

/** Chromium's last words where it may neither make a user namespace nor use its setuid helper. */
const NO_SANDBOX = /FATAL.*(SUID sandbox helper binary|No usable sandbox)/;
/** An end by one of these was asked for, and is no crash. */
const ENDED_ON_PURPOSE = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGKILL'];
/** A process that Electron started may outlive it, and keep its standard error open. */
const LAST_WORDS_MILLISECONDS = 1000;

/** With `whyNoSandbox`, Chromium's sandbox is off, and the player is told so. */
async function run(
  program: string,
  stop: AbortSignal,
  whyNoSandbox?: ShellProblem,
): Promise<Result<number>> {
  // Editors built on Electron leave this set in their terminals, and it would make ours plain Node.
  const { ELECTRON_RUN_AS_NODE: _, ...env } = process.env;
  const flags = whyNoSandbox ? ['--no-sandbox'] : [];
  const game = spawn(program, [join(import.meta.dirname, '..'), ...flags], {
    env,
    stdio: ['inherit', 'inherit', 'pipe'],
  });
  await once(game, 'spawn');
  stop.addEventListener('abort', () => game.kill());
  if (whyNoSandbox) console.error(explain(whyNoSandbox));

  let lacksSandbox = false;
  const lines = createInterface(game.stderr).on('line', (line) => {
    lacksSandbox ||= !whyNoSandbox && NO_SANDBOX.test(line);
    if (!lacksSandbox) console.error(line);
  });
  const allSaid = once(lines, 'close');
  const [exitCode, signal] = await once(game, 'exit');
  await Promise.race([allSaid, setTimeout(LAST_WORDS_MILLISECONDS, null, { ref: false })]);
  game.stderr.destroy();

  if (exitCode === 0 || stop.aborted || ENDED_ON_PURPOSE.includes(signal)) return ok(exitCode ?? 1);
  if (!lacksSandbox) return fail({ cause: 'electronStopped', exitCode, signal });
  const helper = join(dirname(program), 'chrome-sandbox');
  return run(program, stop, { cause: 'sandboxNotAllowed', helper });
}

/**
 * Gives the game's exit code, or how Electron failed. Whether the sandbox can work depends on the
 * kernel, on AppArmor and on the helper's owner, so Chromium is left to find that out.
 */
export const runElectron = (
  program: string,
  stop: AbortSignal,
  isRoot: boolean = process.getuid?.() === 0,
): Promise<Result<number>> =>
  run(program, stop, isRoot ? { cause: 'sandboxNotForRoot' } : undefined).catch(
    ({ message }: Error) => fail({ cause: 'electronWouldNotStart', reason: message }),
  );
