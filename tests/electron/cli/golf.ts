import { fork } from 'node:child_process';
import { once } from 'node:events';
import { afterAll } from 'vitest';

/** Gives a test file `golf(folder, args)`, which runs the built command: `{status, stdout, stderr}`. */
export function useCommandLine() {
  const shell = fork(new URL('./shell.js', import.meta.url), {
    execArgv: [],
    env: { ...process.env, TZ: 'UTC' },
  });
  const crash = once(shell, 'exit').then(([code, signal]) => {
    throw new Error(`The command crashed with ${signal ?? code}`);
  });
  // It is also ended on purpose, when no command is waiting.
  crash.catch(() => {});
  afterAll(() => void shell.kill());

  return async (folder, args) => {
    shell.send({ folder, args });
    const [outcome] = await Promise.race([once(shell, 'message'), crash]);
    return outcome;
  };
}
