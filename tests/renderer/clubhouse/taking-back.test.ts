import { describe, expect, test } from 'vitest';
import { RIVALS } from '../../../renderer/ui/set-up.ts';
import { atTee, playersNamed, startRig } from '../app/rig.ts';
import { fresh, played, SINK, TAP } from '../core/rounds.ts';
import { fromPause, labelsOf, namesOn, PAIR, resumed } from './round-rig.ts';

const ON_LAST_TURN = played(fresh({ players: PAIR }), ...Array(5).fill(SINK), TAP);
const AFTER_ONE = played(fresh({ players: PAIR }), SINK, SINK);

describe('picking up', () => {
  test('shows its score, and then goes on by itself', async () => {
    const rig = await resumed(fresh({ players: PAIR }));
    await fromPause(rig, 'Pick up');
    expect(rig.said()).toBe('Picked up. Ann scores 7 strokes. Backspace takes it back.');
    expect(await rig.until(/^Next/)).toMatch(/^Next: Ben/);
  });

  test.for([
    ['its result', [], /^Picked up/],
    ['the last scoreboard', ['Space'], /^Scores after hole 3/],
    ['the drum roll', ['Space', 'Space'], /^A drum roll/],
    ['the podium', ['Space', 'Space', 'Space'], /^Congratulations/],
    ['the stroke of the round', ['Space', 'Space', 'Space', 'Space'], /^Stroke of the round/],
    ['the card', ['Space', 'Space', 'Escape'], /^Scorecard/],
  ])('on the last turn is taken back from %s', async ([, keys, screen]) => {
    const rig = await resumed(ON_LAST_TURN);
    await fromPause(rig, 'Pick up');
    await rig.press(...keys);
    expect([rig.said(), rig.saved.round.turn]).toEqual([expect.stringMatching(screen), null]);
    await rig.press('Backspace');
    if (keys.length > 1) {
      expect([rig.said(), rig.saved.round.turn]).toEqual([expect.stringMatching(/\? .*No$/), null]);
      await rig.choose('Go back');
    }
    expect(rig.said()).toMatch(/Ben to play stroke 2/);
    expect(rig.saved.round).toMatchObject({ version: 2, turn: ON_LAST_TURN.turn });
    expect(rig.app.state().unfinished).toEqual([rig.saved.round]);
    expect(rig.app.state().routes.map(({ name }) => name)).toEqual(['title', 'aim']);
  });

  test("is not offered on a rival's turn", async () => {
    const rig = await resumed(fresh({ players: [RIVALS.gentle, ...PAIR] }));
    await rig.press('Escape');
    const labels = await labelsOf(rig);
    expect(labels).toContain('Scorecard');
    expect(labels).not.toContain('Pick up the ball');
  });
});

test('the pause menu takes back the last stroke of a round', async () => {
  const rig = await resumed(ON_LAST_TURN);
  await rig.press('5');
  await rig.until(/^Scores after/);
  await fromPause(rig, 'Undo');
  expect(rig.saved.round.turn).toEqual(ON_LAST_TURN.turn);
});

test('an early finish is taken back to the scoreboard, with every score and no mark', async () => {
  const rig = await resumed(AFTER_ONE);
  await fromPause(rig, 'Finish here');
  expect(rig.said()).toMatch(/after 1 of 3 holes/);
  await rig.choose('Finish');
  expect(await rig.until(/./)).toMatch(/^Cut short after 1 of 3 holes\./);
  await rig.press('Backspace');
  await rig.choose('Go back');
  expect(rig.said()).toMatch(/^Scores after hole 1/);
  expect(rig.saved.round).toMatchObject({ ...AFTER_ONE, version: 2, actions: expect.anything() });
});

test('undo goes back over a change of players, and says so', async () => {
  const rig = await resumed(AFTER_ONE, playersNamed(['Ann', 'Ben', 'Cy']));
  await fromPause(rig, 'Players', 'Cy', 'Ben', 'Done', 'Undo');
  expect(rig.heard).toContain('Taken back, with the change of players.');
  expect([namesOn(rig), rig.said()]).toEqual([
    ['Ann', 'Ben'],
    expect.stringMatching(/^Hole 1.* Ben to play/),
  ]);
});

test('the pause menu offers to save only a round that is kept', async () => {
  const rig = await atTee();
  await rig.press('c');
  await fromPause(rig, 'Help');
  expect(await labelsOf(rig)).not.toContain('Undo a stroke');
  await rig.choose('Go to title');
  expect([rig.saved.round, rig.app.state().unfinished]).toEqual([undefined, []]);

  await rig.press('Enter', 'Enter', '1');
  await fromPause(rig, 'Save and go to title');
  expect(rig.app.state().unfinished).toEqual([rig.saved.round]);
});

test('in practice, an undo from the card leaves no old pause menu to come back to', async () => {
  const rig = startRig({ players: PAIR });
  await rig.choose('Play mini golf', 'Practise', 'Any hole');
  await rig.press('Enter', '1');
  await rig.until(/to play stroke 2/);
  await fromPause(rig, 'Scorecard');
  await rig.press('Backspace');
  const names = rig.app.state().routes.map(({ name }) => name);
  expect(names).toEqual(['title', 'setUp', 'pickPractice', 'practice', 'aim']);
  await rig.holeOut();
  await rig.press('Space');
  expect(rig.said()).toMatch(/^Practise a hole/);
});
