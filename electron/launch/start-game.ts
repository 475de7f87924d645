import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { explain } from '../../renderer/core/explain.ts';
import { fail, ok, type Result } from '../../renderer/core/result.ts';
import { playInBrowser } from '../browser/play-in-browser.ts';
import { findElectron } from './find-electron.ts';

/** If Electron fails within this time it never started: it lacks a library, sandbox or display. */
const START_UP_MILLISECONDS = 5000;
const STOP_SIGNALS = ['SIGINT', 'SIGTERM'] as const;

/** Gives the game's exit code, or the reason that it never ran. */
function runElectron(program: string): Promise<Result<number>> {
  // Editors built on Electron leave this set in their terminals, and it would make ours plain Node.
  const { ELECTRON_RUN_AS_NODE: _, ...env } = process.env;
  // Chromium refuses to run as root with its sandbox on.
  const flags = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const startedAt = performance.now();
  const game = spawn(program, [join(import.meta.dirname, '..'), ...flags], {
    env,
    stdio: 'inherit',
  });
  const stop = (): boolean => game.kill();
  for (const signal of STOP_SIGNALS) process.on(signal, stop);

  return new Promise<Result<number>>((resolve) => {
    game.on('error', ({ message }) =>
      resolve(fail({ cause: 'electronWouldNotStart', reason: message })),
    );
    game.on('exit', (code, signal) => {
      const wasStopped = game.killed || signal === 'SIGKILL';
      const hasRun =
        code === 0 || wasStopped || performance.now() - startedAt > START_UP_MILLISECONDS;
      if (hasRun) resolve(ok(code ?? 1));
      else if (signal) resolve(fail({ cause: 'electronWouldNotStart', reason: signal }));
      else resolve(fail({ cause: 'electronQuitAtOnce', exitCode: code }));
    });
  }).finally(() => {
    for (const signal of STOP_SIGNALS) process.off(signal, stop);
  });
}

/** Plays in Electron if it can be had and will start, else in the browser. Gives the exit code. */
export async function startGame(): Promise<number> {
  const found = await findElectron();
  const played = found.ok ? await runElectron(found.value) : found;
  if (played.ok) return played.value;
  console.log(`${explain(played.problem)}, so the game opens in your browser.`);
  return playInBrowser();
}
