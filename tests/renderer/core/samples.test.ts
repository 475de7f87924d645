import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BIG_GOLF } from '../../../renderer/big-golf/rules/referee.ts';
import { readDocument } from '../../../renderer/core/read-document.ts';
import { replay } from '../../../renderer/core/replay.ts';
import { ROUND_FILE } from '../../../renderer/core/round.ts';
import { MINIGOLF } from '../../../renderer/minigolf/referee.ts';

// Between them they hold every kind of action and of piece. If one stops replaying, the rules have
// changed, and need a new version.
test.for([
  ['mini-golf-round.json', MINIGOLF],
  ['big-golf-round.json', BIG_GOLF],
])('%s opens, and replays to what it stored', ([name, referee]) => {
  const { value: round } = readDocument(
    ROUND_FILE,
    readFileSync(new URL(`../../samples/v1/${name}`, import.meta.url)),
  );
  expect(round.actions.length).toBeGreaterThan(50);
  expect(replay(round, referee).value.end).toEqual(round);
});
