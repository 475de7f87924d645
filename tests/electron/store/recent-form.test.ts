import { expect, onTestFinished, test } from 'vitest';
import { openStore } from '../../../electron/store/open-store.ts';
import { undo } from '../../../renderer/core/replay.ts';
import { MINIGOLF } from '../../../renderer/minigolf/referee.ts';
import { fresh, PICK_UP, played, SINK, TAP } from '../../renderer/core/rounds.ts';
import { ANN, BEN, courseOf, FIRST_PAGE, faultyDisk, finished, tempFolder } from './fixtures.ts';

const ROBO = { name: 'Robo', rival: 'gentle' };

const solo = (toPar, holes, changes = {}) =>
  finished({
    players: [ANN],
    course: courseOf(Array(holes).fill(3)),
    scores: [Array(holes).fill(3 + toPar)],
    ...changes,
  });

/** A store that has these rounds, the oldest first, and has summed them up. */
async function storeWith(rounds) {
  const disk = faultyDisk();
  const store = openStore(tempFolder(), disk);
  onTestFinished(store.flush);
  for (const [day, round] of rounds.entries()) {
    const startedAt = new Date(2026, 0, day + 1).toISOString();
    await store.saveRound({ ...round, id: `day-${day}`, startedAt });
  }
  await store.listHistory(FIRST_PAGE);
  const ask = (players = [ANN], game = 'minigolf') => store.recentForm({ game, players });
  return { disk, ask };
}

test('only the last 36 holes count, and no older round is read', async () => {
  const endsWell = solo(0, 18, { scores: [[...Array(15).fill(1), 4, 4, 4]] });
  const { disk, ask } = await storeWith([solo(-2, 18), endsWell, solo(1, 15), solo(1, 18)]);
  const read = new Set();
  disk.fault = (call, path) => void (call === 'read' && read.add(/day-\d/.exec(path)?.[0]));
  expect((await ask()).value).toEqual({ ann: 1 });
  expect([...read].filter(Boolean).sort()).toEqual(['day-1', 'day-2', 'day-3']);
});

test("each game has its own form, a rival has one too, and a team's holes are nobody's", async () => {
  const { ask } = await storeWith([
    solo(2, 3),
    solo(3, 3, { game: 'links' }),
    solo(1, 3, { players: [ROBO] }),
    solo(-2, 18, { version: 2, mode: 'team' }),
  ]);
  expect((await ask([ANN, BEN, ROBO, { rival: 'strong' }, {}])).value).toEqual({
    ann: 2,
    ben: null,
    'rival:gentle': 1,
    'rival:strong': null,
  });
  expect((await ask([ANN], 'links')).value).toEqual({ ann: 3 });
});

test('a pick-up is left out, but not one that was taken back, nor the same score played out', async () => {
  const start = fresh({ players: [ANN, BEN] });
  const toTheLimit = Array(7).fill(TAP);
  const takenBack = undo(played(start, PICK_UP), MINIGOLF);
  const round = played(takenBack, ...toTheLimit, PICK_UP, PICK_UP, PICK_UP, PICK_UP, PICK_UP);
  expect(round.scores.flat()).toEqual(Array(6).fill(7));
  const { ask } = await storeWith([round]);
  expect((await ask([ANN, BEN])).value).toEqual({ ann: 5, ben: null });
});

test('in a round that cannot be replayed, the worst scores are taken for its pick-ups', async () => {
  const round = played(fresh({ players: [ANN] }), SINK, PICK_UP, PICK_UP);
  const { ask } = await storeWith([{ ...round, rules: 99 }]);
  expect((await ask()).value).toEqual({ ann: -1 });
});

test('a round that counts and cannot be read is a failure, not a newcomer', async () => {
  const { disk, ask } = await storeWith([solo(1, 3)]);
  disk.fault = (call, path) => call === 'read' && /day-0/.test(path) && 'EACCES';
  expect((await ask()).problem).toMatchObject({ cause: 'cannotReadHistory' });
  disk.heal();
  expect((await ask()).value).toEqual({ ann: 1 });
});
