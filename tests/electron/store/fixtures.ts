import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as v from 'valibot';
import { onTestFinished } from 'vitest';
import { realDisk } from '../../../electron/store/disk.ts';
import { EMPTY_ROSTER } from '../../../renderer/core/player.ts';
import { RoundSchema } from '../../../renderer/core/round.ts';

export const AWKWARD_NAMES = [
  'Zoë',
  'José',
  'Δήμητρα',
  'Миша',
  '민준',
  "O'Neil, Jr.",
  '"Ace"',
  '=1+1',
  '-Max-',
  '<b>Al</b>',
  'Bo 👩‍👩‍👧',
];

export const ANN = { id: 'ann', name: 'Ann', badge: 'cat', colour: 12, help: 'none' };
export const BEN = { id: 'ben', name: 'Ben', badge: 'frog', colour: 10, help: 'none' };

export const rosterOf = (...players) => ({ ...EMPTY_ROSTER, players });

export const courseOf = (pars, name = 'Back Yard') => ({
  name,
  holes: pars.map((par) => ({ par })),
});

/** Ann beats Ben over three holes of par 3. */
export const finished = (changes = {}) =>
  v.parse(RoundSchema, {
    format: 'minigolf-1000/round',
    version: 1,
    game: 'minigolf',
    rules: 1,
    id: 'round-1',
    startedAt: new Date(2026, 6, 4, 23, 30).toISOString(),
    source: 'classic',
    course: courseOf([3, 3, 3]),
    players: [ANN, BEN],
    actions: [],
    scores: [
      [1, 2, 3],
      [4, 3, 4],
    ],
    ...changes,
  });

/** Ann is on the first hole, after so many strokes. */
export const underWay = (strokes = 1, changes = {}) =>
  finished({
    actions: Array(strokes).fill({ type: 'stroke', angle: 90, power: 2 }),
    scores: [
      [null, null, null],
      [null, null, null],
    ],
    turn: { hole: 0, seat: 0, strokes, ball: [40, 100] },
    ...changes,
  });

export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'minigolf-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The text of every file below a folder, by its path from there. */
export const filesIn = (folder) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true })
      .filter((name) => statSync(join(folder, name)).isFile())
      .sort()
      .map((name) => [name.replaceAll('\\', '/'), readFileSync(join(folder, name), 'utf8')]),
  );

/** The real disk, except that a call fails with whatever code `fault(call, path)` returns. */
export function faultyDisk(fault = () => undefined) {
  const disk = { fault };
  for (const [call, real] of Object.entries(realDisk)) {
    disk[call] = async (path, ...rest) => {
      const code = disk.fault(call, path.replaceAll('\\', '/'));
      if (code) throw Object.assign(new Error(`${code}: ${call} '${path}'`), { code });
      return real(path, ...rest);
    };
  }
  disk.heal = () => {
    disk.fault = () => undefined;
  };
  return disk;
}

export const changesDisk = (call) => ['write', 'rename', 'remove', 'makeFolder'].includes(call);

export const OK = { ok: true, value: null };
export const FIRST_PAGE = { offset: 0, count: 10 };
