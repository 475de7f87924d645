import { mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ADVENTURE } from '../../../holes/adventure.ts';
import type { Hole } from '../../../holes/hole.ts';
import { heightOf, widthOf } from '../../../holes/shape.ts';
import { isMovingPiece } from '../../../renderer/minigolf/machinery.ts';
import { boxesOf, looksOf } from '../../../renderer/minigolf/pieces/looks.ts';
import { inMilliseconds, percentile, ratio, report, spread } from '../measure.ts';
import { caddie, numberedCourse } from './answers.ts';
import { medianLaunches } from './launch-time.ts';
import { type Probed, playRoundInPage } from './probe.ts';
import { megabytes } from './processes.ts';
import { type Session, withSession } from './session.ts';
import { blankWindow, game } from './subjects.ts';

const ROUNDS = 10;

async function launch(scratch: string): Promise<void> {
  const [base, time] = await medianLaunches(blankWindow(scratch), game(scratch));
  report('Launch', `${inMilliseconds(time)}, blank ${inMilliseconds(base)}: ${ratio(time, base)}`);
}

const compared = (sizes: readonly number[], base: number): string =>
  `${sizes.map((size) => size.toFixed(0)).join(' ')} MB, blank ${base.toFixed(0)} MB: at most ${ratio(Math.max(...sizes), base)}`;

/** A system may take back the pages of an idle app, so idle is set against idle and busy against fresh. */
async function idleAndMemory(scratch: string): Promise<void> {
  const base = await withSession(blankWindow(scratch), async ({ idle, pid }) => {
    await sleep(1000);
    const fresh = megabytes(pid);
    report('Idle, blank window', await idle());
    return { fresh, idle: megabytes(pid) };
  });
  await withSession(game(scratch), async ({ app, page, pid, press, hear, idle }) => {
    await press('Enter', 'Enter', '2');
    await hear('stroke 2');
    report('Idle, waiting for a key', await idle());
    report('Memory in play, after that wait', compared([megabytes(pid)], base.idle));
    await press('Escape');
    report('Idle, paused', await idle());
    await press('Enter');
    await page.evaluate(() => Object.assign((window as unknown as Probed).readings, { speed: 6 }));
    const sizes: number[] = [];
    for (let round = 0; round < ROUNDS; round++) {
      await page.evaluate(playRoundInPage);
      await press('Enter', 'Enter');
      sizes.push(megabytes(pid));
    }
    report(`Memory after each of ${ROUNDS} rounds`, compared(sizes, base.fresh));
    await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]?.hide());
    report('Idle, hidden', await idle());
  });
}

async function keys({ press, take }: Session): Promise<void> {
  await press('Enter', 'Enter');
  await sleep(500);
  await take();
  for (let count = 0; count < 150; count++) await press('ArrowUp', 'ArrowDown');
  const { keyFrames } = await take();
  report(
    'Frames from a key to changed pixels',
    `${percentile(keyFrames, 0.99)} at the 99th percentile, of ${keyFrames.length}`,
  );
}

const movingArea = ({ pieces }: Hole): number =>
  pieces
    .filter((piece) => looksOf(piece).painter.drawMoving)
    .flatMap(boxesOf)
    .reduce((area, box) => area + widthOf(box) * heightOf(box), 0);

/** Turns the aim with its guide showing, and strikes, on the moving hole with the most to redraw. */
async function busiestHole({ page, press, choose, hear, take }: Session): Promise<void> {
  const areas = ADVENTURE.holes.map((hole) =>
    hole.pieces.some(isMovingPiece) ? movingArea(hole) : 0,
  );
  const number = areas.indexOf(Math.max(...areas)) + 1;
  await choose('Play mini golf', 'Practise', 'Any hole', `${number}.`);
  await take();
  for (let stroke = 0; stroke < 8; stroke++) {
    for (const key of ['ArrowLeft', 'ArrowUp']) await page.keyboard.press(key, { delay: 1000 });
    await press('2');
    await sleep(1500);
    await press('Backspace');
    await hear('to play');
  }
  report(`Script a frame on adventure hole ${number}`, spread((await take()).frames));
}

async function wireframe({ press, choose, hear, take }: Session): Promise<void> {
  await choose('Play big golf', 'Start');
  await take();
  for (let shot = 0; shot < 6; shot++) {
    await press('ArrowRight', 'Space', 'ArrowLeft', 'ArrowRight', 'Space');
    await sleep(2500);
    await press('Space');
    await hear('to play');
    if (shot % 2 === 1) await press('Backspace', 'Backspace');
  }
  report('Script a frame in the wireframe view', spread((await take()).frames));
}

function size(): void {
  const files = [
    'main.cjs',
    'preload.cjs',
    ...readdirSync('dist/page').map((name) => join('page', name)),
  ];
  report(
    'Bundles in the package, libraries included',
    `${Math.round(files.reduce((sum, file) => sum + statSync(join('dist', file)).size, 0) / 1000)} kB`,
  );
}

const PARTS: Readonly<Record<string, (scratch: string) => unknown>> = {
  launch,
  memory: idleAndMemory,
  keys: (scratch) => withSession(game(scratch), keys),
  hole: (scratch) => withSession(game(scratch, { course: 'adventure' }), busiestHole),
  wireframe: (scratch) => withSession(game(scratch), wireframe),
  caddie: (scratch) => withSession(game(scratch), caddie),
  numbered: (scratch) => withSession(game(scratch), numberedCourse),
  size,
};

/** Measures the game beside a blank Electron window: all of it, or the parts that are named. */
export async function benchWindow(names: readonly string[]): Promise<void> {
  const scratch = mkdtempSync(join(tmpdir(), 'minigolf-bench-'));
  try {
    for (const [name, part] of Object.entries(PARTS))
      if (names.length === 0 || names.includes(name)) await part(scratch);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
