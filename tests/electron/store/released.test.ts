import { cpSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { openStore } from '../../../electron/store/open-store.ts';
import { BIG_GOLF } from '../../../renderer/big-golf/rules/referee.ts';
import { advance } from '../../../renderer/core/advance.ts';
import { replay, undo, verifyRound } from '../../../renderer/core/replay.ts';
import { MINIGOLF } from '../../../renderer/minigolf/referee.ts';
import { filesIn, OK, tempFolder } from './fixtures.ts';

const GAMES = {
  minigolf: { referee: MINIGOLF, tap: { type: 'stroke', angle: 180, power: 1, tick: 0 } },
  links: { referee: BIG_GOLF, tap: { type: 'stroke', club: 'PT', heading: 0, power: 2 } },
};

// Data folders as version 1.0.0 left them, made through its own screens. The second has no index.
describe.for([
  { name: 'editor-home', courses: 11, hasDraft: true, cards: 5, unfinished: 2, toUndo: 1 },
  { name: 'history-home', courses: 0, hasDraft: false, cards: 5, unfinished: 1, toUndo: 1 },
])('$name', (holds) => {
  async function open() {
    const home = tempFolder();
    cpSync(new URL(`../../samples/released/${holds.name}`, import.meta.url), home, {
      recursive: true,
    });
    const files = filesIn(home);
    const stored = (pattern) =>
      Object.keys(files).flatMap((path) => {
        const match = path.match(pattern);
        return match ? [{ id: match[1], content: JSON.parse(files[path]) }] : [];
      });
    const store = openStore(home);
    return { home, files, stored, store, opening: await store.open() };
  }

  test('has every player, setting, course and draft', async () => {
    const { files, stored, opening } = await open();
    expect(opening.courses).toHaveLength(holds.courses);
    expect(opening).toMatchObject({
      roster: JSON.parse(files['roster.json']),
      settings: JSON.parse(files['settings.json']),
      courses: stored(/^courses\/(.+)\.json$/).map(({ id, content }) => ({ id, course: content })),
      draft: holds.hasDraft ? JSON.parse(files['draft.json']) : null,
      notices: [],
    });
  });

  test('lists every card, replays each to its scores, and changes no file', async () => {
    const { home, files, stored, store } = await open();
    const rounds = stored(/^history\/(.+)\.json$/);
    const { total, cards } = (await store.listHistory({ offset: 0, count: 99 })).value;
    expect(total).toBe(holds.cards);
    expect(cards.map(({ id }) => id).sort()).toEqual(rounds.map(({ id }) => id));
    for (const { id, content } of rounds) {
      const { value: round } = await store.loadRound(id);
      expect(round).toEqual(content);
      expect(replay(round, GAMES[round.game].referee).value.end).toEqual(round);
    }
    expect(await store.takeNotices()).toEqual([]);
    await store.flush();
    expect(filesIn(home)).toMatchObject(files);
  });

  test('resumes each unfinished round, saves it, and undoes the new stroke', async () => {
    const { home, store, opening } = await open();
    expect(opening.unfinished).toHaveLength(holds.unfinished);
    for (const round of opening.unfinished) {
      const { referee, tap } = GAMES[round.game];
      const next = advance(round, tap, referee);
      expect(next.turn.strokes).toBe(round.turn.strokes + 1);
      expect(verifyRound(next, referee)).toEqual(OK);
      expect(await store.saveRound(next)).toEqual(OK);
      const { value: reopened } = await openStore(home).loadRound(round.id);
      expect(reopened).toEqual(next);
      expect(undo(reopened, referee).turn).toEqual(round.turn);
    }
  });

  test('undoes a stroke that the release stored', async () => {
    const { opening } = await open();
    const struck = opening.unfinished.filter(({ turn }) => turn.strokes === 1);
    expect(struck.map((round) => undo(round, GAMES[round.game].referee).turn)).toEqual(
      Array(holds.toUndo).fill({ hole: 0, seat: 0, strokes: 0, ball: null }),
    );
  });
});
