import { expect, test } from 'vitest';
import { verifyRound } from '../../../renderer/core/replay.ts';
import { playerAt } from '../../../renderer/core/round.ts';
import { MINIGOLF } from '../../../renderer/minigolf/referee.ts';
import { atTee, playersNamed, startRig } from '../app/rig.ts';
import { fresh, played, SINK, TAP } from '../core/rounds.ts';
import { cardIn, fromPause, PAIR, resumed } from './round-rig.ts';

const helpOf = (rig, seat) => playerAt(rig.app.state().round, seat).help;

test('help that is set under Players is in force in an unfinished round', async () => {
  const stored = played(fresh({ players: PAIR }), TAP);
  const rig = startRig({ players: PAIR, opening: { unfinished: [stored] } });
  await rig.choose('Players', 'Ann', 'Help');
  await rig.press('Escape');
  await rig.choose('Ben', 'Help');
  await rig.press('Enter', 'Escape', 'Escape', 'Enter');
  expect(helpOf(rig, 0)).toBe('some');
  await rig.press('5');
  expect(rig.saved.round.actions).toEqual([
    TAP,
    { type: 'help', help: 'some' },
    SINK,
    { type: 'help', help: 'lots' },
  ]);
  expect([rig.saved.round.version, verifyRound(rig.saved.round, MINIGOLF).ok]).toEqual([1, true]);
});

test.for([
  ['a player', PAIR],
  ['a guest', []],
])('undo leaves %s the help chosen in the pause menu', async ([, roster]) => {
  const rig = await resumed(played(fresh({ players: PAIR }), TAP, TAP), roster);
  await fromPause(rig, 'Help');
  await rig.press('Escape', 'Backspace', 'Backspace');
  expect([helpOf(rig, 0), rig.saved.round.turn.strokes]).toEqual(['some', 0]);
});

test('the card marks help only for a stroke that was played with it', async () => {
  const rig = await atTee({ players: playersNamed(['Ann', 'Ben', 'Cy'], 'lots') });
  await fromPause(rig, 'Pick up');
  await rig.press('Space', 'Space');
  await fromPause(rig, 'Help');
  await rig.press('Escape');
  await rig.holeOut();
  await rig.press('Space', 'Space', '1');
  expect(cardIn(rig).players.map(({ marks }) => marks)).toEqual([[], ['caddie'], ['help']]);
});

test('a change of help keeps the aim and the clock', async () => {
  const bear = { kind: 'bear', box: [200, 50, 216, 150], period: 240 };
  const course = { name: 'Den', holes: [{ ...fresh().course.holes[0], pieces: [bear] }] };
  const rig = await resumed(fresh({ players: PAIR, course }));
  await rig.press(...Array(4).fill('ArrowUp'));
  rig.tick(30);
  await fromPause(rig, 'Help');
  await rig.press('Enter', 'Escape', '1');
  expect([helpOf(rig, 0), rig.saved.round.actions.at(-1)]).toEqual([
    'lots',
    { ...TAP, angle: 20, tick: 30 },
  ]);
});

test('in big golf it keeps the club and the aim, and is told in its own words', async () => {
  const rig = startRig({ players: playersNamed(['Ann']) });
  await rig.choose('Play big golf', 'Start');
  await rig.press('ArrowRight', 'Space', 'ArrowRight');
  rig.menu('pause');
  await rig.choose('Help');
  expect(rig.said()).toBe('Help, Some, The power bar runs more slowly.');
  await rig.press('Escape', 'Space', 'Space');
  expect(rig.saved.round.actions.at(-1)).toMatchObject({ club: '3W', heading: 10 });
});
