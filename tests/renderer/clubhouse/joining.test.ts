import { describe, expect, test } from 'vitest';
import { doJob } from '../../../renderer/app/jobs.ts';
import { RIVALS } from '../../../renderer/ui/set-up.ts';
import { playersNamed, startRig } from '../app/rig.ts';
import { fresh, played, SINK, TAP } from '../core/rounds.ts';
import { cardIn, fromPause, labelsOf, namesOn, PAIR, resumed } from './round-rig.ts';

const afterOne = (players) => played(fresh({ players }), ...players.map(() => SINK));

describe('the list of players', () => {
  test('keeps its rows, so a second Enter takes the same player off the card again', async () => {
    const rig = await resumed(afterOne(PAIR), playersNamed(['Ann', 'Ben', 'Cy', 'Di']));
    await fromPause(rig, 'Players');
    const rows = await labelsOf(rig);
    await rig.choose('Di');
    expect([rig.said(), namesOn(rig)]).toEqual(['Di, ticked', ['Ann', 'Ben', 'Di']]);
    await rig.press('Enter');
    expect([rig.said(), namesOn(rig)]).toEqual(['Di, not ticked', ['Ann', 'Ben']]);
    await rig.choose('Robo Lion');
    await rig.find('Done');
    expect(await labelsOf(rig)).toEqual(rows);
    expect(cardIn(rig).players.map(({ seat }) => seat)).toEqual([0, 1, 3]);
    expect(rig.saved.round.version).toBe(1);
  });

  test('is in the pause menu only on a new hole', async () => {
    const rig = await resumed(played(afterOne(PAIR), TAP));
    await rig.press('Escape');
    expect(await labelsOf(rig)).not.toContain('Players');
  });

  test("gives the tee to the next player if its owner leaves, without the other's plan", async () => {
    const rig = await resumed(afterOne([RIVALS.strong, PAIR[0]]));
    await fromPause(rig, 'Players', 'Robo Lion', 'Done', 'Play on');
    rig.tick(600);
    expect(rig.said()).toMatch(/^Hole 2.* Ann to play stroke 1/);
    expect(rig.saved.round.actions.at(-1)).toEqual({ type: 'leave', seat: 0 });
  });

  test("fills a leaver's seat in a round of eight, until the card has ten", async () => {
    const eleven = playersNamed([...'ABCDEFGHIJK'].map((letter) => `${letter}.`));
    const rig = await resumed(afterOne(eleven.slice(0, 8)), eleven);
    await fromPause(rig, 'Players', 'I.');
    expect(rig.heard).toContain('Only 8 can play at once. Untick one.');
    expect(rig.app.state().round).toMatchObject({ version: 1, players: { length: 8 } });
    await rig.choose('A.', 'B.', 'C.', 'I.', 'J.', 'K.');
    expect(rig.heard).toContain('A card has room for 10 players.');
    expect([rig.saved.round.version, namesOn(rig).join('')]).toEqual([2, 'A.B.C.D.E.F.G.H.I.J.']);
  });
});

describe('names and looks', () => {
  async function enterName(rig, name) {
    rig.type(name);
    await rig.press('Enter');
  }

  test('a change outlasts the arrival of a hole that was being built', async () => {
    const waiting = [];
    const work = (job) =>
      job.type === 'laterHole'
        ? new Promise((resolve) =>
            waiting.push(() => resolve(doJob({ ...job, course: 'classic' }))),
          ).then((answer) => ({ ...answer, order: { course: job.course, index: job.index } }))
        : doJob(job);
    const round = played(fresh({ players: PAIR, source: 'seed:1', holesToCome: 1 }), TAP);
    const rig = await resumed(round, PAIR, { work });
    await fromPause(rig, 'Save and go', 'Players', 'Ann', 'Animal', 'Name');
    await enterName(rig, 'Annie');
    waiting[0]();
    await rig.settle();
    expect(rig.app.state().unfinished).toMatchObject([
      { holesToCome: 0, players: [{ name: 'Annie', badge: 'frog' }, { name: 'Ben' }] },
    ]);
  });

  test('one who is removed and added again is told from the old seat', async () => {
    const rig = startRig({ players: PAIR, opening: { unfinished: [afterOne(PAIR)] } });
    await rig.choose('Players', 'Ben', 'Remove', 'Remove', 'New player');
    await enterName(rig, 'Ben');
    await rig.press('Escape', 'Escape', 'Enter');
    await fromPause(rig, 'Players', 'Ben, not ticked');
    expect(cardIn(rig).players).toMatchObject([
      { name: 'Ann' },
      { name: 'Ben 2', badge: 'frog', colour: 10 },
      { name: 'Ben', badge: 'duck', colour: 14 },
    ]);
  });
});
