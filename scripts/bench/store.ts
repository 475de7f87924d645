import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import * as v from 'valibot';
import { type Round, RoundSchema } from '../../electron/contract/round.ts';
import { realDisk } from '../../electron/store/disk.ts';
import { openStore, type Store } from '../../electron/store/open-store.ts';

const TRIALS = 101;
const COLD_TRIALS = 7;

const QUERIES = {
  listHistory: (store: Store) => store.listHistory({ offset: 0, count: 10 }),
  playerStats: (store: Store) => store.playerStats({ playerId: 'player-0', game: 'minigolf' }),
  courseRecords: (store: Store) => store.courseRecords(),
};
type Query = keyof typeof QUERIES;

/** Median milliseconds with 10 and with 10,000 finished rounds. */
type Pair = { readonly few: number; readonly many: number; readonly ratio: number };
export type StoreFigures = Record<'open' | 'saveStroke' | 'finishRound', Pair> &
  Record<Query | 'rebuildIndex', number>;

/** Four players over eighteen holes. */
function familyRound(number: number, isOver: boolean): Round {
  const pars = Array<number>(18).fill(3);
  const names = ['Zoë', 'José', 'Grandma', 'Миша'];
  return v.parse(RoundSchema, {
    format: 'minigolf-1000/round',
    version: 1,
    game: 'minigolf',
    rules: 1,
    id: `round-${number}`,
    startedAt: new Date(Date.UTC(2000, 0, number)).toISOString(),
    source: number % 4 ? 'classic' : `seed:${number}`,
    course: { name: 'Classic', holes: pars.map((par) => ({ par, field: [[20, 70, 300, 130]] })) },
    players: names.map((name, seat) => ({ name, id: `player-${seat}` })),
    actions: Array(216).fill({ type: 'stroke', angle: 45, power: 5, tick: 0 }),
    scores: names.map((_, seat) => pars.map((_, hole) => 1 + ((number + seat * hole) % 5))),
    turn: isOver ? null : { hole: 17, seat: 3, strokes: 1, ball: [160, 100] },
  });
}

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

const median = (times: number[]): number => times.sort((a, b) => a - b)[times.length >> 1] ?? 0;

/** Writes the rounds directly, without the syncs that would take minutes, and times their index. */
async function stock(home: string, rounds: number): Promise<number> {
  await realDisk.makeFolder(join(home, 'history'));
  for (let number = 0; number < rounds; number++) {
    const text = `${JSON.stringify(familyRound(number, true))}\n`;
    writeFileSync(join(home, 'history', `round-${number}.json`), text);
    writeFileSync(join(home, 'history', `round-${number}.json.bak`), text);
  }
  await openStore(home).saveRound(familyRound(rounds, false));
  return timed(() => QUERIES.listHistory(openStore(home)));
}

/** The two folders take turns, so that a busy moment slows both alike. */
async function compare(
  folder: string,
  work: (store: Store, trial: number) => Promise<unknown>,
): Promise<Pair> {
  const times = { few: [] as number[], many: [] as number[] };
  for (let trial = 0; trial < TRIALS; trial++) {
    for (const size of ['few', 'many'] as const) {
      times[size].push(await timed(() => work(openStore(join(folder, size)), trial)));
    }
  }
  const [few, many] = [median(times.few), median(times.many)];
  return { few, many, ratio: many / few };
}

/** Each trial is a new process, with no compiled code and nothing in memory. */
function coldTime(script: string, query: Query, home: string): number {
  const once = (): number => Number(execFileSync(process.execPath, [script, query, home]));
  return median(Array.from({ length: COLD_TRIALS }, once));
}

/** `script` is this file, bundled as `store.js`, `store.mjs` or `store.cjs`. */
export async function benchmarkStore(script: string): Promise<StoreFigures> {
  const folder = mkdtempSync(join(tmpdir(), 'minigolf-bench-'));
  const many = join(folder, 'many');
  const [playing, over] = [familyRound(0, false), familyRound(0, true)];
  try {
    await stock(join(folder, 'few'), 10);
    return {
      rebuildIndex: await stock(many, 10_000),
      open: await compare(folder, (store) => store.open()),
      saveStroke: await compare(folder, (store) => store.saveRound({ ...playing, id: 'playing' })),
      finishRound: await compare(folder, (store, n) =>
        store.saveRound({ ...over, id: `new-${n}` }),
      ),
      listHistory: coldTime(script, 'listHistory', many),
      playerStats: coldTime(script, 'playerStats', many),
      courseRecords: coldTime(script, 'courseRecords', many),
    };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

async function main(script: string, query?: string, home?: string): Promise<void> {
  if (query && home) {
    const store = openStore(home);
    await store.open();
    console.log(String(await timed(() => QUERIES[query as Query](store))));
    return;
  }
  const rounded = (_: string, value: unknown): unknown =>
    typeof value === 'number' ? Number(value.toFixed(2)) : value;
  console.log(JSON.stringify(await benchmarkStore(script), rounded, 2));
}

const [, script = '', query, home] = process.argv;
if (/^store\.[cm]?js$/.test(basename(script))) void main(script, query, home);
