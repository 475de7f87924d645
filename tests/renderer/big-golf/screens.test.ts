import { expect, test } from 'vitest';
import { BIG_NINE } from '../../../renderer/big-golf/rules/course.ts';
import { spotOn } from '../../../renderer/big-golf/rules/layout.ts';
import { BIG_GOLF } from '../../../renderer/big-golf/rules/referee.ts';
import { verifyRound } from '../../../renderer/core/replay.ts';
import { startRound } from '../../../renderer/core/start-round.ts';
import { playersNamed, startRig } from '../app/rig.ts';
import { playToCard, swing } from './by-keys.ts';

async function onTee(options = {}) {
  const rig = startRig({ players: playersNamed(['Ann']), ...options });
  await rig.choose('Play big golf', 'Start');
  return rig;
}

async function saidAfter(rig, ...keys) {
  await rig.press(...keys);
  return rig.said();
}

test('a shot starts aimed at the pin, with a fitting club', async () => {
  const rig = await onTee();
  expect(rig.said()).toMatch(
    /Tee, 370 m to the pin. Wind \d, towards \d+ degrees. Driver, reach 242 m/,
  );
  expect(await saidAfter(rig, 'Enter')).toBe('Aim 5 degrees.');
});

test('the clubs cycle round', async () => {
  const rig = await onTee();
  expect(await saidAfter(rig, 'ArrowLeft')).toMatch(/^Putter/);
  expect(await saidAfter(rig, 'ArrowRight', 'ArrowRight')).toMatch(/^3-wood/);
});

test.for([
  ['ArrowLeft', 0],
  ['ArrowRight', 10],
  ['ArrowUp', 275],
  ['ArrowDown', 95],
  [{ key: 'ArrowRight', shiftKey: true }, 6],
])('%j turns from 5 to %i degrees', async ([key, heading]) => {
  expect(await saidAfter(await onTee(), 'Space', key)).toBe(`Aim ${heading} degrees.`);
});

test('Esc steps back, and pauses at the first step', async () => {
  const rig = await onTee();
  await rig.press('Space', 'Space');
  expect(await saidAfter(rig, 'Escape')).toMatch(/^Aim/);
  expect(await saidAfter(rig, 'Escape')).toMatch(/^Driver/);
  expect(await saidAfter(rig, 'Escape')).toMatch(/^Paused/);
});

test.for([
  ['none', 17],
  ['lots', 5],
])('with help "%s", the button stops the bar after 84 ticks at power %i', async ([help, power]) => {
  const rig = await onTee({ players: playersNamed(['Ann'], help) });
  await rig.press('Space', 'Space');
  rig.tick(84);
  await rig.press('Space');
  expect(rig.saved.round.actions).toEqual([{ type: 'stroke', club: '1W', heading: 5, power }]);
});

test('each special rule is told when it applies', async () => {
  const round = startRound({
    id: 'r',
    game: 'links',
    rules: 1,
    course: BIG_NINE,
    players: [{ name: 'Ann' }],
  });
  const ball = spotOn(BIG_NINE.holes[0], 250, 29);
  const rig = startRig({
    opening: { unfinished: [{ ...round, turn: { ...round.turn, strokes: 1, ball } }] },
  });
  expect(await saidAfter(rig, 'Enter')).toMatch(/Bunker.*a wedge goes 75 to 100 %/);
  expect(await saidAfter(rig, 'ArrowLeft')).toMatch(/an iron goes 60 %/);
  expect(await saidAfter(rig, ...Array(8).fill('ArrowLeft'))).toMatch(
    /a wood goes anything from 50 to 200 m/,
  );
  expect(await saidAfter(rig, 'ArrowLeft')).toMatch(/The driver is for the tee/);
  expect(await saidAfter(rig, 'ArrowLeft')).toMatch(/A putter cannot strike from sand/);
});

test('a rival plays nine holes through the three steps, and the round replays', async () => {
  const rig = await onTee({ players: [], settings: { rivals: ['middle'] } });
  for (let hole = 1; hole <= 9; hole++) {
    await rig.until(new RegExp(`^Scores after hole ${hole}`));
    await rig.press('Enter');
  }
  expect(await rig.until(/./)).toMatch(/^Congratulations/);
  expect(verifyRound(rig.saved.round, BIG_GOLF)).toEqual({ ok: true, value: null });
});

test.for([
  ['timed well', swing, 27, 50],
  ['pressed at once', (rig) => rig.press('Space', 'Space'), 90, 90],
])('Space alone, %s, plays all nine holes', async ([, finishShot, least, most]) => {
  const rig = await onTee();
  await playToCard(rig, async () => {
    await rig.press('Space');
    await finishShot(rig);
  });
  const total = Number(/^Scorecard\. Ann: total (\d+)/.exec(rig.said())[1]);
  expect(total).toBeGreaterThanOrEqual(least);
  expect(total).toBeLessThanOrEqual(most);
});
