import { expect, test } from 'vitest';
import { point } from '../../../../renderer/tandy/framebuffer.ts';
import { byPad, byPointer, KEYS_AREA, rigWorld } from '../../app/hands.ts';
import { startRig } from '../../app/rig.ts';
import { placeOf } from '../../app/sight.ts';
import { fromPause, labelsOf } from '../../clubhouse/round-rig.ts';
import { answer, atFirstTee, atQuestions, FAMILY, roundIn, shows, topOf } from './rig.ts';

const namesIn = (rig) => roundIn(rig).players.map(({ name }) => name);

test('it is one item on the title, after the plain game', async () => {
  expect((await labelsOf(startRig())).slice(0, 2)).toEqual(['The 1989 game', 'Play big golf']);
});

test('it asks in plain text for the number of players, and then each name', async () => {
  const rig = await atQuestions();
  expect(shows(rig, 'HOW MANY PLAYERS (1-8)?')).toBe(true);
  await answer(rig, '2');
  expect(rig.said()).toMatch(/Name of player 1\?/);
  await answer(rig, 'Zoë');
  for (const line of ['(1-8)?', 'NAME OF PLAYER 1? ', 'Zoë', 'NAME OF PLAYER 2?'])
    expect(shows(rig, line), line).toBe(true);
  const screen = rig.pixels();
  const below = Array.from({ length: 320 * 120 }, (_, at) =>
    point(screen, at % 320, 60 + Math.floor(at / 320)),
  );
  expect(new Set(below)).toEqual(new Set([0]));
  await answer(rig, 'Ben');
  expect(rig.said()).toMatch(/^Hole 1, par \d\. Zoë to play stroke 1\./);
});

test('a name in the roster is that player, however it is typed, and any other is a guest', async () => {
  const rig = await atFirstTee(['Gran', ' bEN ', 'Pop', 'ANN']);
  const [ann, ben] = FAMILY.map(({ help, ...who }) => who);
  const { players } = roundIn(rig);
  expect(players).toMatchObject([{ name: 'Gran' }, ben, { name: 'Pop' }, ann]);
  expect(players.map(({ id }) => id)).toEqual([undefined, 'p1', undefined, 'p0']);
  for (const part of ['badge', 'colour'])
    expect(new Set(players.map((seat) => seat[part])).size).toBe(4);
  expect(rig.app.state().roster.players).toEqual(FAMILY);
});

test("a rival's name brings that rival, who plays by itself", async () => {
  const rig = await atFirstTee(['robo lion', 'Ann']);
  expect(await rig.until(/took|hole in one/)).toMatch(/Robo Lion/);
  expect(await rig.until(/to play/)).toMatch(/Ann to play stroke 1/);
});

test.for(['0', '9', 'two', '1.5', '-1'])(
  '%s players is refused, and is typed again from the start',
  async (text) => {
    const rig = await atQuestions();
    await answer(rig, text);
    expect(rig.said()).toBe('Type a number from 1 to 8.');
    expect(shows(rig, '?Redo from start')).toBe(true);
    expect(rig.input()).toBe('');
    await answer(rig, ' ３ ');
    expect(topOf(rig).count).toBe(3);
  },
);

test.for([
  ['ann', 'Ann is already a player.'],
  ['Wolfeschlegelstein', 'A name can have 12 letters at most.'],
])('the name %s is refused with its cause', async ([name, cause]) => {
  const rig = await atQuestions();
  await answer(rig, '2', 'Ann', name);
  expect(rig.said()).toBe(cause);
  expect(shows(rig, cause)).toBe(true);
  expect(topOf(rig).names).toEqual(['Ann']);
});

test('Enter alone brings the usual players, and numbers any more', async () => {
  const usual = await atQuestions();
  await usual.press('Enter', 'Enter', 'Enter');
  expect(namesIn(usual)).toEqual(['Ann', 'Ben']);
  expect(namesIn(await atFirstTee(['Ben', '', 'Player 4', '']))).toEqual([
    'Ben',
    'Ann',
    'Player 4',
    'Player 5',
  ]);
  const strangers = await atQuestions({ players: [] });
  await strangers.press('Enter', 'Enter');
  expect(namesIn(strangers)).toEqual(['Player 1']);
});

test('answers that are typed faster than the questions are drawn all count', async () => {
  const rig = await atQuestions();
  for (const text of ['3', 'Al', 'B', 'Cy']) {
    rig.type(text);
    rig.gate.send({ type: 'confirm' });
  }
  await rig.settle();
  expect(namesIn(rig)).toEqual(['Al', 'B', 'Cy']);
});

test('a double Enter answers one question', async () => {
  const rig = await atQuestions();
  rig.type('2');
  rig.pace(120);
  await rig.press('Enter', 'Enter');
  expect(topOf(rig)).toMatchObject({ count: 2 });
  expect(topOf(rig).names).toBeUndefined();
});

test('the keys on the screen are there for a click on Play, even one that follows real keys', async () => {
  const rig = startRig();
  await rig.choose('The 1989 game');
  await rig.clickAt(...placeOf(rig.pixels(), 'Play'));
  expect(shows(rig, 'Delete')).toBe(true);
});

test("a new player who joins takes no guest's animal or colour", async () => {
  const rig = await atFirstTee(['Gran', 'Pop'], { players: [] });
  const guests = roundIn(rig).players;
  await fromPause(rig, 'Players', 'New player');
  await answer(rig, 'Cy');
  const { players } = roundIn(rig);
  expect(players).toMatchObject([...guests, { name: 'Cy' }]);
  for (const part of ['badge', 'colour'])
    expect(new Set(players.map((seat) => seat[part])).size).toBe(3);
});

test('Esc goes back a question at a time', async () => {
  const rig = await atQuestions();
  await answer(rig, '3', 'Ann', 'Bem');
  await rig.press('Escape');
  expect(rig.input()).toBe('');
  await answer(rig, 'Ben');
  expect(topOf(rig).names).toEqual(['Ann', 'Ben']);
  await rig.press('Escape', 'Escape', 'Escape');
  expect(rig.said()).toMatch(/How many players/);
  await rig.press('Escape');
  expect(topOf(rig).name).toBe('opening1989');
  expect(rig.input()).toBeNull();
});

test('a click brings out the keys on the screen, and presses none unseen', async () => {
  const rig = await atQuestions();
  expect(shows(rig, 'Delete')).toBe(false);
  const heard = [rig.heard.length, rig.sounds.length];
  await rig.clickAt(160, 140);
  expect([rig.heard.length, rig.sounds.length]).toEqual(heard);
  expect(rig.input()).toBe('');
  await rig.clickAt(...placeOf(rig.pixels(), '5', KEYS_AREA));
  expect(rig.input()).toBe('5');
});

test.for([
  ['pointer', byPointer],
  ['pad', byPad],
])('by %s alone, it is answered and the ball is struck', async ([device, by]) => {
  const rig = startRig();
  const world = rigWorld(rig);
  const hand = by(world);
  await hand.choose('The 1989 game');
  await hand.choose('Play');
  await hand.type('');
  await hand.type('Bo');
  await (device === 'pad' ? world.tap('a') : hand.strike(4));
  expect(rig.saved.round).toMatchObject({ players: [{ name: 'Bo' }], actions: [{ power: 4 }] });
});
