import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { advance, outcomeOf } from '../../../renderer/core/advance.ts';
import { explain } from '../../../renderer/core/explain.ts';
import { createRandom, pick } from '../../../renderer/core/random.ts';
import { checkShape, readDocument } from '../../../renderer/core/read-document.ts';
import { replay, undo } from '../../../renderer/core/replay.ts';
import { ROUND_FILE, RoundSchema } from '../../../renderer/core/round.ts';
import { addSeat } from '../../../renderer/core/start-round.ts';
import { MINIGOLF } from '../../../renderer/minigolf/referee.ts';
import { sized } from '../../soak.ts';
import { fresh, PICK_UP, played, SINK, TAP } from './rounds.ts';

const undone = (round) => undo(round, MINIGOLF);
const crowd = (count) => Array.from({ length: count }, (_, seat) => ({ name: `P${seat}` }));
const AFTER_ONE = played(fresh(), SINK, SINK);
const OVER = played(AFTER_ONE, SINK, SINK, SINK, SINK);

test.for([
  ['an undo in play', 1, undone(AFTER_ONE)],
  ['an eighth seat', 1, addSeat(fresh({ players: crowd(7) }), { name: 'Cy' })],
  ['a ninth seat', 2, addSeat(fresh({ players: crowd(8) }), { name: 'Cy' })],
  ['an undo after the end', 2, undone(OVER)],
  ['more play and undos after that', 2, undone(undone(played(undone(OVER), TAP)))],
  ['an early finish undone', 2, undone(played(AFTER_ONE, { type: 'finish' }))],
  ['an undo over a leaver', 2, undone(played(AFTER_ONE, { type: 'leave', seat: 1 }))],
])('a round with %s is version %i', ([, version, round]) => expect(round.version).toBe(version));

test.for([
  [1, 9, 'players: should be <=8, not 9'],
  [2, 11, 'players: should be <=10, not 11'],
])('version %i is refused with %i on its card', ([version, count, message]) => {
  const round = fresh({ version, players: crowd(count) });
  expect(explain(checkShape(RoundSchema, round).problem)).toBe(message);
});

test('a replay lists the holes on which a stroke was taken back', () => {
  const finishUndone = undone(played(AFTER_ONE, { type: 'finish' }));
  const round = undone(played(undone(finishUndone), SINK, PICK_UP));
  expect(replay(round, MINIGOLF).value.undone).toEqual([
    { seat: 1, hole: 0 },
    { seat: 0, hole: 1 },
  ]);
});

test.for(['ten-rows.json', 'undone-after-the-end.json'])('%s replays to what it stored', (name) => {
  const bytes = readFileSync(new URL(`../../samples/v2/${name}`, import.meta.url));
  const { value: round } = readDocument(ROUND_FILE, bytes);
  expect(round.version).toBe(2);
  expect(replay(round, MINIGOLF).value.end).toEqual(round);
});

test('whatever is done, actions only grow, and the round is valid and replays to itself', () => {
  const sorted = (round) => ({ ...round, away: round.away.toSorted() });
  const versions = new Set();
  for (let seed = 0; seed < sized(20, 500); seed++) {
    const random = createRandom(seed);
    let round = fresh({ players: crowd(pick(random, [1, 2, 8])) });
    for (let step = 0; step < 60; step++) {
      const seat = pick(random, [...round.players.keys(), round.players.length]);
      const seatMoves = ['join', 'leave'].map((type) => ({ type, seat }));
      const move = pick(random, [SINK, SINK, PICK_UP, ...seatMoves, { type: 'finish' }, undefined]);
      const isNew = move?.type === 'join' && seat === round.players.length;
      const seated = isNew ? addSeat(round, { name: `P${seat}` }) : round;
      const next = move
        ? outcomeOf(seated, move, MINIGOLF).ok && advance(seated, move, MINIGOLF)
        : undone(round);
      if (!next) continue;
      expect(next.actions.slice(0, -1)).toEqual(round.actions);
      round = next;
      versions.add(round.version);
      expect(checkShape(RoundSchema, round).ok).toBe(true);
    }
    expect(sorted(replay(round, MINIGOLF).value.end)).toEqual(sorted(round));
  }
  expect(versions).toEqual(new Set([1, 2]));
});
