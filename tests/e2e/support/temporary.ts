// The folders and processes that a test makes, and must not leave behind.
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

export const ROOT = join(import.meta.dirname, '../../..');

/** An empty folder that lasts until the end of the test. */
export function freshFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'minigolf-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** Chromium refuses to run as root with its sandbox on. */
export const ROOT_FLAGS = process.getuid?.() === 0 ? ['--no-sandbox'] : [];

export const isRunning = (child) => child.exitCode === null && child.signalCode === null;

/** Signals a process that leads its own group, and all in that group, then waits for its end. */
export async function stop(child, signal) {
  if (!isRunning(child)) return;
  const ended = once(child, 'exit');
  process.kill(signal === 'SIGKILL' ? -child.pid : child.pid, signal);
  await ended;
}

/** The first match in what a process prints on a stream. */
export const printed = (stream, pattern) =>
  new Promise((resolve, reject) => {
    let output = '';
    stream.on('data', (chunk) => {
      output += chunk;
      const match = output.match(pattern);
      if (match) resolve(match[0]);
    });
    stream.on('end', () => reject(new Error(`Expected ${pattern}, but it printed: ${output}`)));
  });
