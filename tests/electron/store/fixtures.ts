import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import * as v from 'valibot';
import { onTestFinished } from 'vitest';
import { realDisk } from '../../../electron/store/disk.ts';
import { EMPTY_ROSTER } from '../../../renderer/core/player.ts';
import { RoundSchema } from '../../../renderer/core/round.ts';
import { DEFAULT_SETTINGS } from '../../../renderer/core/settings.ts';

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

/** A save of the roster, by a game that had these players before. */
export const rosterChange = (was, now) => ({ was: rosterOf(...was), now: rosterOf(...now) });

export const settingsChange = (changes) => ({
  was: DEFAULT_SETTINGS,
  now: { ...DEFAULT_SETTINGS, ...changes },
});

export const strokes = (count, angle = 90) =>
  Array(count).fill({ type: 'stroke', angle, power: 2 });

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
    actions: strokes(17),
    scores: [
      [1, 2, 3],
      [4, 3, 4],
    ],
    ...changes,
  });

/** Ann is on the first hole, after so many strokes. */
export const underWay = (count = 1, changes = {}) =>
  finished({
    actions: strokes(count),
    scores: [
      [null, null, null],
      [null, null, null],
    ],
    turn: { hole: 0, seat: 0, strokes: count, ball: [40, 100] },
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

/** Writes files into a folder, as a person or a sync tool would. */
export function putFiles(home, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(home, name)), { recursive: true });
    writeFileSync(
      join(home, name),
      typeof content === 'string' ? content : JSON.stringify(content),
    );
  }
}

export const cardsIn = async (store) =>
  (await store.listHistory({ offset: 0, count: 99 })).value.cards;

/** The real disk, except that a call fails with whatever code `fault(call, path)` returns. */
export function faultyDisk(fault = () => undefined) {
  const disk = { fault };
  for (const [call, real] of Object.entries(realDisk)) {
    const faulty = (path, ...rest) => {
      const code = disk.fault(call, path.replaceAll('\\', '/'));
      if (code) throw Object.assign(new Error(`${code}: ${call} '${path}'`), { code });
      return real(path, ...rest);
    };
    disk[call] = call === 'stampOf' ? faulty : async (...args) => faulty(...args);
  }
  disk.heal = () => {
    disk.fault = () => undefined;
  };
  return disk;
}

export const changesDisk = (call) => ['write', 'remove', 'makeFolder'].includes(call);

export const OK = { ok: true, value: null };
export const FIRST_PAGE = { offset: 0, count: 10 };
