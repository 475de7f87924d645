import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from 'playwright-core';
import { median } from '../measure.ts';
import type { Subject } from './subjects.ts';

const LAUNCHES = 15;
const UNDISTURBED_MILLISECONDS = 2500;

/** From starting the process to the page's `ready` mark. Nothing attaches until that is long past. */
async function launchTime({ executablePath, args, env }: Subject): Promise<number> {
  const startedAt = Date.now();
  const child = spawn(executablePath, [...args, '--remote-debugging-port=0'], { env });
  let printed = '';
  child.stderr.on('data', (chunk) => {
    printed += chunk;
  });
  try {
    await sleep(UNDISTURBED_MILLISECONDS);
    const browser = await chromium.connectOverCDP(/ws:\S+/.exec(printed)?.[0] ?? '', {
      noDefaults: true,
    });
    const readyAt = await browser
      .contexts()[0]
      ?.pages()[0]
      ?.evaluate(
        () =>
          performance.timeOrigin +
          (performance.getEntriesByName('ready')[0]?.startTime ?? Number.NaN),
      );
    return (readyAt ?? Number.NaN) - startedAt;
  } finally {
    child.kill();
    await once(child, 'exit');
  }
}

/** The two take turns, so that a busy moment slows both alike. Each one's first launch is left out. */
export async function medianLaunches(first: Subject, second: Subject): Promise<[number, number]> {
  const times = { first: [] as number[], second: [] as number[] };
  for (let count = 0; count <= LAUNCHES; count++) {
    times.first.push(await launchTime(first));
    times.second.push(await launchTime(second));
  }
  return [median(times.first.slice(1)), median(times.second.slice(1))];
}
