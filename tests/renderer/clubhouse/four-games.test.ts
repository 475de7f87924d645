import { expect, test } from 'vitest';
import { BIG_NINE } from '../../../renderer/big-golf/rules/course.ts';
import { RIVALS } from '../../../renderer/ui/set-up.ts';
import { ACE, BADGE_TUNES } from '../../../renderer/ui/sounds.ts';
import { topRoute } from '../../../renderer/ui/state.ts';
import { fresh, played, TAP } from '../core/rounds.ts';
import { cardIn, fromPause, PAIR, resumed } from './round-rig.ts';

const screenIn = (rig) => topRoute(rig.app.state()).name;
const afterAnn = (mode, stroke = TAP) => resumed(played(fresh({ mode, players: PAIR }), stroke));

test.for(['together', 'knocks', 'team'])(
  'in %s the turn passes by tune, with no banner',
  async (mode) => {
    const rig = await afterAnn(mode);
    await rig.press('Space', '2');
    expect(await rig.until(/to play|^Next/)).toMatch(/Ann to play stroke 2/);
    expect(rig.sounds.at(-1)).toBe(BADGE_TUNES[PAIR[0].badge]);
    await rig.press('Backspace');
    expect(rig.heard.findLast((words) => /to play/.test(words))).toMatch(/Ben to play stroke 1/);
  },
);

test('a ball that is knocked in has a result of its own, but no fanfare for an ace', async () => {
  const rig = await afterAnn('knocks');
  await rig.press('Space', '5');
  expect(await rig.until(/took/)).toBe('Knocked in! Ann took 1 stroke.');
  expect(rig.sounds).not.toContain(ACE);
  expect(await rig.until(/to play/)).toMatch(/Ben to play stroke 2/);
});

test('a team hears whose ball it plays on from, and has one result', async () => {
  const rig = await afterAnn('team');
  await rig.press('Space', '2');
  await rig.until(/to play/);
  expect(rig.heard).toContain("The team plays on from Ben's ball.");
  await rig.press('Space', '5');
  expect(await rig.until(/took/)).toBe('Par! The team took 2 strokes.');
  await rig.press('Space');
  expect(screenIn(rig)).toBe('scoreboard');
  await rig.press('Space');
  await fromPause(rig, 'Pick up');
  expect(rig.said()).toMatch(/^Picked up. The team scores 7/);
});

const robots = Object.values(RIVALS);

test.for([
  ['together', {}],
  ['knocks', {}],
  ['team', {}],
  ['team', { game: 'links', course: { ...BIG_NINE, holes: BIG_NINE.holes.slice(0, 1) } }],
])(
  'rivals play %s to the podium, and it can be watched and saved as a GIF',
  async ([mode, game]) => {
    const rig = await resumed(fresh({ mode, players: robots, ...game }));
    while (screenIn(rig) !== 'drumRoll') {
      await rig.until(/^Scores after/);
      await rig.press('Space');
    }
    expect(cardIn(rig).players.map(({ played }) => played)).toEqual(
      robots.map(() => cardIn(rig).holeCount),
    );
    await rig.press('Escape', 'r', 'ArrowRight', 'g');
    expect(new TextDecoder().decode(rig.saved.file.bytes.slice(0, 6))).toBe('GIF89a');
  },
);
