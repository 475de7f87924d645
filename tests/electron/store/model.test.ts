import { expect, test } from 'vitest';
import { dispatch } from '../../../electron/service/dispatch.ts';
import { openStore } from '../../../electron/store/open-store.ts';
import { between, createRandom, pick } from '../../../renderer/core/random.ts';
import { undo } from '../../../renderer/core/replay.ts';
import { draftOf } from '../../../renderer/editor/edits/draft.ts';
import { MINIGOLF } from '../../../renderer/minigolf/referee.ts';
import { fresh, PICK_UP, played, SINK, TAP } from '../../renderer/core/rounds.ts';
import { LANE, yardOf } from '../../renderer/editor/fixtures.ts';
import { sized } from '../../soak.ts';
import { ANN } from './fixtures.ts';
import { HOME, memoryDisk } from './memory-disk.ts';

// A family plays, the power fails, backups are put back and another laptop syncs its changes in.
// After every single write or removal by the game, all that the folder held must still be in it.

const EVENINGS = sized(8, 1000);
const STEPS = 120;

function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return {};
  }
}

/** A round holds each earlier state of itself, so each is named by its start and its actions. */
function statesOf({ startedAt, actions }) {
  const moves = actions.map(({ type, power }) => power ?? type[0]).join('');
  return Array.from(moves, (_, index) => `round ${startedAt} ${moves.slice(0, index + 1)}`);
}

/** The family's work in one document. Every hole that is made has a name of its own. */
function workIn(document) {
  if (!document) return [];
  if (document.actions) return statesOf(document);
  if (document.format?.endsWith('roster')) return document.players.map(({ id }) => `player ${id}`);
  return (document.holes ?? [document.hole ?? []].flat()).map(({ name }) => `hole ${name}`);
}

async function liveThroughEvening(seed, tally) {
  const random = createRandom(seed);
  const files = new Map();
  const moments = [];
  const diary = [];
  const lost = [];
  let [made, held, givenUp] = [0, new Set(), []];
  let [disk, store, game, told] = [];

  const workOf = new Map();
  function workHeld() {
    for (const text of files.values())
      if (!workOf.has(text)) workOf.set(text, workIn(parsed(text)));
    return new Set([...files.values()].flatMap((text) => workOf.get(text)));
  }

  function afterChange() {
    const now = workHeld();
    lost.push(...[...held].filter((work) => !now.has(work) && !givenUp.includes(work)));
    held = now;
    moments.push(new Map(files));
  }

  /** One call by the game. `replaced` is what the player has asked to be rid of. */
  async function call(method, payload, replaced?) {
    [held, givenUp] = [workHeld(), workIn(replaced)];
    const before = new Set(files.keys());
    const answer = await dispatch(store, method, payload);
    await store.flush();
    told = [...(answer.notices ?? []), ...(await store.takeNotices())];
    const aside = [...files.keys()].filter((name) => /^set-aside/.test(name) && !before.has(name));
    const unnamed = aside.filter((name) => !told.some(({ keptAs }) => keptAs === name));
    const counted = told.find(({ cause }) => cause === 'moreNotices')?.count ?? 0;
    expect({ seed, diary, lost, untold: unnamed.slice(counted) }).toEqual({
      seed,
      diary,
      lost: [],
      untold: [],
    });
    for (const { cause } of told) tally.add(cause);
    return answer;
  }

  async function start() {
    disk = memoryDisk(files, afterChange);
    store = openStore(HOME, disk);
    game = await call('open');
    // A round that the history has finished is not offered to be continued.
    for (const round of game.unfinished) {
      const card = parsed(files.get(`history/${round.id}.json`));
      expect(workIn(card)).not.toContain(statesOf(round).at(-1));
    }
  }

  const newPlayer = () => ({ ...ANN, id: `p${made++}` });
  const newHole = () => ({ ...LANE, name: `h${made++}` });
  const mostOf = (list) => list.filter(() => random() < 0.9);
  const playedOn = (round) =>
    round.turn && random() < 0.9
      ? played(round, pick(random, [SINK, SINK, TAP, PICK_UP]))
      : (undo(round, MINIGOLF) ?? round);

  async function play() {
    const startedAt = new Date(++made * 1e8).toISOString();
    const begun = played(fresh({ id: `r${made}`, startedAt, players: [ANN] }), TAP);
    const round = playedOn(pick(random, [begun, ...game.unfinished, ...game.unfinished]));
    const others = game.unfinished.filter(({ id }) => id !== round.id);
    // A round that has just ended stays in hand for a while, since its end can be undone.
    game.unfinished = round.turn || random() < 0.3 ? [round, ...others] : others;
    const { ok } = await call('saveRound', round);
    if (ok) expect(workHeld()).toContain(statesOf(round).at(-1));
  }

  const BY_THE_GAME = {
    play,
    playMore: play,
    playAgain: play,
    async changePlayers() {
      const was = game.roster;
      game.roster = { ...was, players: [...mostOf(was.players), newPlayer()] };
      const removed = was.players.filter((player) => !game.roster.players.includes(player));
      await call('saveRoster', { was, now: game.roster }, { ...was, players: removed });
    },
    async changeCourse() {
      const { id, course: was } = pick(random, [
        { id: `c${made++}`, course: null },
        ...game.courses,
      ]);
      const now = was && random() < 0.2 ? null : yardOf(...mostOf(was?.holes ?? []), newHole());
      const others = game.courses.filter((own) => own.id !== id);
      game.courses = now ? [...others, { id, course: now }] : others;
      const holes = was?.holes.filter((hole) => !now?.holes.includes(hole));
      await call('saveCourse', { id, was, now }, { holes });
    },
    async changeDraft() {
      const was = game.draft;
      game.draft = random() < 0.3 ? null : draftOf({ courseId: 'c', index: 0 }, newHole());
      await call('saveDraft', { was, now: game.draft }, was);
    },
    async browse() {
      const { cards = [] } = (await call('listHistory', { offset: 0, count: 99 })).value ?? {};
      if (cards.length === 0) return;
      const { value: round } = await call('loadRound', pick(random, cards).id);
      if (round && random() < 0.2) await call('removeRound', round, round);
    },
    async throwAway() {
      const round = random() < 0.3 && game.unfinished.pop();
      if (round) await call('removeRound', round, round);
    },
  };

  function changedElsewhere(document) {
    if (document.actions) return playedOn(document);
    if (document.holes) return { ...document, holes: [...mostOf(document.holes), newHole()] };
    if (document.hole) return { ...document, hole: newHole() };
    return { ...document, players: [...mostOf(document.players), newPlayer()] };
  }

  const BY_THE_WORLD = {
    restart: start,
    async crash() {
      disk.changesLeft = between(random, 0, 4);
      await pick(random, Object.values(BY_THE_GAME))();
      await start();
    },
    restore() {
      const share = random();
      for (const [name, text] of pick(random, moments) ?? [])
        if (random() < share) files.set(name, text);
    },
    edit() {
      const own = [...files.keys()].filter((name) =>
        /^(?!set-aside|damaged|summary).*json$/.test(name),
      );
      const name = pick(random, own);
      const document = parsed(files.get(name));
      if (!document.format) return;
      const text = JSON.stringify(changedElsewhere(document));
      const stray = name.replace('.json', pick(random, [' (conflicted copy).json', '-2.json']));
      const names = pick(random, [[name], [name, `${name}.bak`], [`${name}.bak`], [stray]]);
      for (const target of names) files.set(target, random() < 0.1 ? text.slice(0, 50) : text);
    },
  };

  await start();
  for (let step = 0; step < STEPS; step++) {
    const [name, happen] = pick(
      random,
      Object.entries(random() < 0.7 ? BY_THE_GAME : BY_THE_WORLD),
    );
    diary.push(name);
    await happen();
  }

  // In the end the folder settles: a second look finds the same, and has nothing to tell.
  const look = async () => [
    await start(),
    game,
    await call('listHistory', { offset: 0, count: 999 }),
  ];
  await look();
  await look();
  const settled = await look();
  const lasting = ['strayLeftAlone'];
  expect([...game.notices, ...told].filter(({ cause }) => !lasting.includes(cause))).toEqual([]);
  expect(await look()).toEqual(settled);
}

test(`over ${EVENINGS} evenings of mishaps no work is lost, and all that is set aside is told of`, async () => {
  const tally = new Set();
  for (let seed = 1; seed <= EVENINGS; seed++) await liveThroughEvening(seed, tally);
  expect([...tally]).toEqual(
    expect.arrayContaining(['copySetAside', 'strayTakenIn', 'roundForked', 'damaged']),
  );
});
