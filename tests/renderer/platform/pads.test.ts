import { afterEach, describe, expect, test, vi } from 'vitest';
import { setupPads } from '../../../renderer/platform/input/pad/pads.ts';
import { read } from '../../../renderer/platform/input/pad/reading.ts';
import { padWith } from '../app/hands.ts';
import { atTee, playersNamed, startRig } from '../app/rig.ts';
import { onTee } from '../minigolf/screens/aim-rig.ts';

const top = (rig) => rig.app.state().routes.at(-1);
const strokesOf = (rig) => rig.app.state().round.actions.filter(({ type }) => type === 'stroke');

/** Plugs in so many pads. `hold` keeps one pad in a state, and reads them all every 16 ms. */
function plugIn(rig, count = 1) {
  let indexes = [...Array(count).keys()];
  const padsWith = (state) =>
    indexes.map((index) => padWith(index === (state.index ?? 0) ? state : { index }));
  function hold(state, milliseconds = 16) {
    for (let time = 0; time < milliseconds; time += 16) rig.readPads(padsWith(state));
  }
  hold({});
  return {
    hold,
    tap(button, index = 0, after = 1100) {
      hold({}, after);
      hold({ index, down: [button] });
      hold({});
    },
    unplug(index) {
      indexes = indexes.filter((other) => other !== index);
    },
  };
}

describe('the stick', () => {
  test('reaches every whole degree', async () => {
    const rig = await atTee();
    const { hold } = plugIn(rig);
    // Seven has no factor in common with 360.
    for (let step = 0; step < 360; step++) {
      hold({ angle: step * 7 });
      expect(top(rig).aim.angle).toBe((step * 7) % 360);
    }
  });

  test('keeps its angle as it springs back and swings past the centre', async () => {
    const rig = await atTee();
    const { hold } = plugIn(rig);
    hold({ angle: 30 }, 200);
    for (const [angle, reach] of [
      [36, 0.92],
      [55, 0.6],
      [200, 0.55],
      [215, 0.6],
      [20, 0.2],
    ])
      hold({ angle, reach });
    hold({}, 500);
    expect(top(rig).aim.angle).toBe(30);
    hold({ angle: 210, reach: 0.6 }, 32);
    expect(top(rig).aim.angle).toBe(210);
  });

  test('changes nothing while it rests, or trembles', async () => {
    const rig = await atTee();
    const { hold } = plugIn(rig);
    for (const [angle, reach] of [
      [100, 0.4],
      [60, 1],
    ]) {
      hold({ angle, reach });
      const before = rig.app.state();
      for (const by of [0.9, -0.9, 0.5]) hold({ angle: angle + by, reach }, 100);
      expect(rig.app.state()).toBe(before);
    }
  });

  test('makes no move in a menu that it was still leaning for the aim', async () => {
    const rig = await atTee();
    const { hold } = plugIn(rig);
    hold({ angle: 270 });
    hold({ angle: 270, down: ['start'] });
    hold({ angle: 270 }, 1000);
    expect(rig.said()).toBe('Paused. Play on');
  });
});

test('the d-pad turns a degree at a tap, the shoulders pick a digit, and A strikes', async () => {
  const rig = await atTee();
  const { hold, tap } = plugIn(rig);
  hold({ angle: 10 });
  for (const button of ['up', 'up', 'rb', 'rt', 'lb', 'a']) tap(button);
  expect(strokesOf(rig)).toMatchObject([{ angle: 12, power: 5 }]);
  hold({ down: ['a'] });
  rig.tick();
  expect(top(rig).rolled).toBe(4);
  tap('select');
  expect(rig.app.state().round.turn.strokes).toBe(0);
});

test.for([{ down: ['down'] }, { angle: 262 }])(
  'held in a menu, %j steps, waits and repeats',
  (state) => {
    const rig = startRig();
    const { hold } = plugIn(rig);
    hold(state, 350);
    expect(top(rig).cursor).toBe(1);
    hold(state, 200);
    expect(top(rig).cursor).toBe(3);
  },
);

test('A chooses once however long it is held, and not as the press that reveals the pad', () => {
  const rig = startRig();
  rig.readPads([padWith({ down: ['a'] })], 2000);
  expect([top(rig).name, rig.app.state().device]).toEqual(['title', 'pad']);
  const { hold } = plugIn(rig);
  const { visit } = rig.app.state();
  hold({ down: ['a'] });
  const chosen = rig.app.state();
  hold({ down: ['a'] }, 3000);
  expect(chosen.visit).toBeGreaterThan(visit);
  expect(rig.app.state()).toBe(chosen);
});

test('Start, Start starts a game, and then pauses and plays on wherever the cursor is', () => {
  const rig = startRig({ players: playersNamed(['Ann']) });
  const { tap } = plugIn(rig);
  const screens = ['start', 'start', 'start', 'down', 'start'].map((button) => {
    tap(button);
    return top(rig).name;
  });
  expect(screens).toEqual(['setUp', 'aim', 'pause', 'pause', 'aim']);
  expect(rig.app.state().round.actions).toEqual([]);
});

test('a drummed A strikes once', async () => {
  const rig = await atTee();
  const { tap } = plugIn(rig);
  for (let press = 0; press < 60; press++) {
    tap('a', 0, press === 0 ? 1100 : 200);
    rig.tick(14);
  }
  expect([top(rig).name, strokesOf(rig).length]).toEqual(['aim', 1]);
});

test('a press behind another window is not heard, then or later', () => {
  const rig = startRig();
  plugIn(rig);
  rig.readPads([padWith({ down: ['a'] })], 2000, false);
  rig.readPads([padWith({ down: ['a'] })]);
  expect(top(rig).name).toBe('title');
});

describe('when the turn passes with no banner', () => {
  /** Ann strikes with the stick leaning, and it is leaning still as Ben's turn comes. */
  async function atBensTurn() {
    const rig = await onTee(['Ann', 'Ben'], { mode: 'together' }, 'lots');
    const pads = plugIn(rig);
    pads.hold({ angle: 170 }, 1100);
    pads.hold({ angle: 170, down: ['a'] });
    pads.hold({ angle: 170 });
    await rig.until(/Ben to play/);
    return { rig, ...pads };
  }

  test("A takes the turn and keeps help's aim, and a double press does not also strike", async () => {
    const { rig, tap } = await atBensTurn();
    tap('a');
    tap('a', 0, 150);
    expect(strokesOf(rig)).toHaveLength(1);
    tap('a');
    expect(strokesOf(rig)[1]).toMatchObject({ angle: 0, power: 5 });
  });

  test.for([200, 450, 650])("A drummed every %i ms plays nobody else's stroke", async (gap) => {
    const rig = await onTee(['Ann', 'Ben'], { mode: 'together' });
    const { tap } = plugIn(rig);
    for (const button of ['a', 'lb', 'lb', 'lb', 'a']) tap(button);
    await rig.until(/Ben to play/);
    for (let press = 0; press < 20; press++) tap('a', 0, gap);
    expect(strokesOf(rig)).toHaveLength(1);
  });

  test('a thumb that is still on the stick does not aim, until it clearly means to', async () => {
    const { rig, hold } = await atBensTurn();
    for (const angle of [174, 165, 178]) hold({ angle }, 100);
    expect([top(rig).aim.angle, rig.app.state().atControls]).toEqual([0, 0]);
    for (const angle of [140, 137]) hold({ angle });
    expect(top(rig).aim.angle).toBe(137);
  });
});

describe('with two pads', () => {
  /** Ann has played her first stroke on pad 0, and is to play again. */
  async function afterAnnsStroke() {
    const rig = await atTee();
    const pads = plugIn(rig, 2);
    for (const button of ['lb', 'lb', 'lb', 'a']) pads.tap(button);
    pads.tap('select', 1);
    await rig.until(/Ann to play stroke 2/);
    return { rig, ...pads };
  }

  test("a sibling's pad cannot aim, strike or undo, but can pause", async () => {
    const { rig, hold, tap } = await afterAnnsStroke();
    const [route, { round }] = [top(rig), rig.app.state()];
    hold({ index: 1, angle: 123 }, 3000);
    for (const button of ['up', 'rb', 'a', 'x', 'y', 'b', 'select']) tap(button, 1);
    expect([top(rig), rig.app.state().round]).toEqual([route, round]);
    expect(rig.heard.filter((words) => words.startsWith('Ann has another pad'))).toHaveLength(1);
    tap('start', 1);
    expect(top(rig).name).toBe('pause');
  });

  test('holding A takes the turn over without striking, unless its pad is busy', async () => {
    const { rig, hold, tap } = await afterAnnsStroke();
    tap('up');
    hold({ index: 1, down: ['a'] }, 1500);
    expect(rig.said()).toMatch(/^Ann has another pad/);
    hold({ index: 1, down: ['a'] }, 1000);
    expect([rig.said(), strokesOf(rig).length]).toEqual(['Ann has this pad now.', 1]);
    tap('a', 1);
    expect(strokesOf(rig)).toHaveLength(2);
  });

  test('a sibling who only twiddles is told nothing, so the scores stay in sight', async () => {
    const { rig, hold, tap } = await afterAnnsStroke();
    const before = rig.app.state();
    hold({ index: 1, angle: 123 });
    tap('rb', 1);
    expect(rig.app.state()).toBe(before);
  });

  test("holding A to hurry a sibling's ball does not take the next turn over", async () => {
    const { rig, hold, tap } = await afterAnnsStroke();
    for (const button of ['lb', 'lb', 'lb', 'a']) tap(button);
    hold({ index: 1, down: ['a'] }, 2000);
    await rig.until(/Ann to play stroke 3/);
    hold({ index: 1, down: ['a'] }, 2000);
    tap('a');
    expect(strokesOf(rig)).toHaveLength(3);
  });

  test("an unplugged pad's player can use any other", async () => {
    const { rig, tap, unplug } = await afterAnnsStroke();
    unplug(0);
    tap('a', 1);
    expect(strokesOf(rig)).toHaveLength(2);
  });

  test.for([0, 1])(
    'the next player can take pad %i, though Ann is still fiddling',
    async (index) => {
      const { rig, hold, tap } = await afterAnnsStroke();
      await rig.press('Escape');
      await rig.choose('Pick up');
      await rig.until(/^Next: Ben/);
      tap('a', index);
      hold({ angle: 200 });
      hold({ index, angle: 45 });
      tap('a', index);
      expect(strokesOf(rig).at(-1).angle).toBe(45);
    },
  );
});

test.for([
  ['two axes', [0, -1], ['up']],
  ['eight axes', [0, 0, -1, 0, 0, -1, 1, 0], ['right']],
  ['a hat at rest', [0, 0, 0, 0, 0, 0, 0, 0, 0, 9 / 7], []],
  ['a hat not yet read', Array(10).fill(0), []],
  ['a hat', [0, 0, 0, 0, 0, 0, 0, 0, 0, 3 / 7], ['down', 'left']],
])('an unknown pad with %s has its d-pad found', ([, axes, down]) => {
  expect(read({ mapping: '', axes, buttons: [] })).toEqual({ down, lean: [0, 0] });
});

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

test('pads are polled only while one is connected, and change nothing at rest', () => {
  const [page, rig] = [new EventTarget(), startRig()];
  const slots = [null, null];
  const getGamepads = vi.fn(() => slots);
  vi.useFakeTimers();
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
  vi.stubGlobal('removeEventListener', page.removeEventListener.bind(page));
  vi.stubGlobal('navigator', { getGamepads });
  vi.stubGlobal('document', { hasFocus: () => true });
  const before = rig.app.state();
  setupPads(rig.gate);
  vi.advanceTimersByTime(1000);
  // Behind another window it does not even listen.
  for (const type of ['blur', 'gamepadconnected', 'focus']) page.dispatchEvent(new Event(type));
  expect(getGamepads).not.toHaveBeenCalled();

  const timers = [0, 1, 0, 1].map((index) => {
    slots[index] = slots[index] ? null : padWith({ index });
    page.dispatchEvent(new Event(slots[index] ? 'gamepadconnected' : 'gamepaddisconnected'));
    vi.advanceTimersByTime(1000);
    return vi.getTimerCount();
  });
  expect(timers).toEqual([1, 1, 1, 0]);
  expect(rig.app.state()).toBe(before);
});
