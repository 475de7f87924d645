import { letterKeys } from '../../../renderer/ui/menus/letter-keys.ts';
import { placeOf } from './sight.ts';

// A person with one device and no other, who finds the way by what the game shows and says. They
// play in a `world`, which is the rig or a real window.

const BUTTONS = 'a b x y lb rb lt rt select start l3 r3 up down left right'.split(' ');

/** A standard pad as a browser reports it. The stick leans to an angle, or is at rest. */
export function padWith({ index = 0, down = [], angle = undefined, reach = 1 } = {}) {
  const radians = (angle * Math.PI) / 180;
  const lean = angle === undefined ? [0, 0] : [Math.cos(radians), -Math.sin(radians)];
  return {
    index,
    mapping: 'standard',
    axes: [...lean.map((part) => part * reach), 0, 0],
    buttons: BUTTONS.map((name) => ({ pressed: down.includes(name) })),
  };
}

export function rigWorld(rig) {
  rig.readPads([padWith()]);
  return {
    screen: rig.pixels,
    clickAt: rig.clickAt,
    said: rig.said,
    tick: rig.tick,
    until: async (pattern) => (pattern.test(rig.said()) ? rig.said() : rig.until(pattern)),
    async tap(button) {
      rig.readPads([padWith({ down: [button] })], 2000);
      rig.readPads([padWith()]);
      await rig.settle();
    },
  };
}

export const LETTERS_AREA = [0, 119, 320, 164];
export const KEYS_AREA = [0, 119, 320, 180];
const FOOT_AREA = [0, 184, 320, 200];
const MOST_STEPS = 40;
const adviceIn = (words) => Number(/press (\d)/.exec(words)[1]);

/** Needs `screen()`, `clickAt(x, y)`, `said()`, `until(pattern)` and `tick(count)`. */
export function byPointer(world) {
  const clickOn = async (text, within?) =>
    world.clickAt(...placeOf(await world.screen(), text, within));
  const choose = (label) => clickOn(label, [0, 16, 320, 200]);
  const strike = (digit) => clickOn(`${digit}`, FOOT_AREA);
  return {
    choose,
    strike,
    // To the left of any new stickers, where a click only looks at one.
    goOn: () => world.clickAt(60, 100),
    async type(name) {
      for (const letter of name) await clickOn(letter, LETTERS_AREA);
      await clickOn('Done', KEYS_AREA);
    },
    async chooseThreeHoles() {
      await choose('Holes');
      await choose('Next three');
    },
    async putt() {
      await world.clickAt(284, 8);
      await strike(adviceIn(await world.until(/caddie says/)));
    },
    async swing() {
      await clickOn('Aim', FOOT_AREA);
      await clickOn('Swing');
      await world.tick(60);
      await clickOn('Stop!');
    },
    pause: () => world.clickAt(308, 8),
  };
}

/** Needs `tap(button)`, `said()`, `until(pattern)` and `tick(count)`. */
export function byPad(world) {
  async function tapUntil(button, isThere) {
    for (let step = 0; !isThere(await world.said()); step++) {
      if (step === MOST_STEPS) throw new Error(`Lost, at "${await world.said()}"`);
      await world.tap(button);
    }
  }

  const names = (label) => (words) =>
    words.split(/(?<=[.!?]) /).some((part) => `${part},`.startsWith(`${label},`));

  async function choose(label, way = 'down') {
    await tapUntil(way, names(label));
    await world.tap('a');
  }

  return {
    choose,
    goOn: () => world.tap('a'),
    async type(name) {
      for (const letter of name) {
        const keys = letterKeys('plain', letter !== letter.toLowerCase());
        const rowOf = (label) => keys.find((key) => key.label === label)?.box[1];
        await tapUntil('down', (words) => rowOf(words) === rowOf(letter));
        await choose(letter, 'right');
      }
      await world.tap('start');
    },
    async chooseThreeHoles() {
      await tapUntil('down', (words) => words.startsWith('Holes'));
      await tapUntil('right', (words) => words.includes('Next three'));
    },
    async putt() {
      await world.tap('x');
      await world.until(/caddie says/);
      await world.tap('a');
    },
    async swing() {
      await world.tap('a');
      await world.tap('a');
      await world.tick(60);
      await world.tap('a');
    },
    pause: () => world.tap('start'),
  };
}

const TURN = / to play stroke /;
/** A result passes by itself, so a press that was meant for it could land on the next screen. */
const WAITING = / to play stroke |^Next: |^Scores after/;

/** From a new family's title to the first tee of three holes. */
export async function setUpBy(hand, game, names) {
  await hand.choose(game);
  for (const name of names) {
    await hand.type(name);
    await hand.choose(name === names.at(-1) ? 'That is everyone' : 'Another player', 'right');
  }
  await hand.chooseThreeHoles();
  await hand.choose('Start');
}

/** From a tee to the card. Gives how many strokes were struck. */
export async function playBy(hand, world, stroke) {
  let strokes = 0;
  for (;;) {
    const words = await world.until(WAITING);
    if (TURN.test(words)) {
      await stroke();
      strokes++;
    } else if (words.startsWith('Scores after')) {
      const isLastHole = words.includes('Who won?');
      await hand.choose(isLastHole ? 'Who won?' : 'Next hole', 'right');
      if (isLastHole) break;
    } else await hand.goOn();
  }
  // The drum roll ends by itself.
  for (const screen of [/: total \d+/, /^Stroke of the round/]) {
    await world.until(screen);
    await hand.goOn();
  }
  if ((await world.until(/^New stickers|^Scorecard/)).startsWith('New')) await hand.goOn();
  return strokes;
}
