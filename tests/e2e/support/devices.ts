import { createFramebuffer, pset } from '../../../renderer/tandy/framebuffer.ts';
import { padWith } from '../../renderer/app/hands.ts';

// Worlds for the hands of tests/renderer/app/hands.ts, in a real window.

function sensesOf(game) {
  return {
    said: game.said,
    async until(pattern) {
      const words = await game.said();
      return pattern.test(words) ? words : game.hurryTo(pattern);
    },
    /** Any numbering of the colours will do for reading. */
    async screen() {
      const [rows, screen] = [await game.picture(), createFramebuffer()];
      const colours = [...new Set(rows.flat())];
      for (const [y, row] of rows.entries())
        for (const [x, colour] of row.entries()) pset(screen, x, y, colours.indexOf(colour));
      return screen;
    },
  };
}

/** The middle of one of the game's pixels, in the page. */
async function inPage(game, x, y) {
  const { left, top, width, height } = await game.peek(() =>
    document.querySelector('canvas').getBoundingClientRect().toJSON(),
  );
  return { x: left + ((x + 0.5) * width) / 320, y: top + ((y + 0.5) * height) / 200 };
}

export function withMouse(game) {
  const { mouse } = game.page;
  const moveTo = async (x, y) => mouse.move(...Object.values(await inPage(game, x, y)));
  async function dragThrough(first, ...rest) {
    await moveTo(...first);
    await mouse.down();
    for (const place of rest) await moveTo(...place);
    await mouse.up();
  }
  return { ...sensesOf(game), moveTo, dragThrough, clickAt: (x, y) => dragThrough([x, y]) };
}

export async function withTouch(game) {
  await game.devtools.send('Emulation.setTouchEmulationEnabled', { enabled: true });
  /** Puts a finger on each of these pixels, and lifts any other. */
  async function touch(type, ...places) {
    const touchPoints = await Promise.all(
      places.map(async (place, id) => ({ id, ...(await inPage(game, ...place)) })),
    );
    await game.devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  }
  async function dragThrough(first, ...rest) {
    await touch('touchStart', first);
    for (const place of rest) await touch('touchMove', place);
    await touch('touchEnd');
  }
  return { ...sensesOf(game), touch, dragThrough, clickAt: (x, y) => dragThrough([x, y]) };
}

/** Runs in the page. Each reading that is queued is given out once, however busy the machine is. */
function installPad(atRest) {
  const queue = [];
  window.pad = { isConnected: true, polls: 0 };
  navigator.getGamepads = () => {
    pad.polls++;
    const { reading = atRest, done } = queue.shift() ?? {};
    done?.();
    return [pad.isConnected ? reading : null, null];
  };
  pad.show = (readings) =>
    Promise.all(
      [...readings, atRest].map((reading) => new Promise((done) => queue.push({ reading, done }))),
    );
  dispatchEvent(new Event('gamepadconnected'));
}

/** The pad is simulated at the Gamepad API: the page's `navigator.getGamepads` is replaced. */
export async function withPad(game) {
  await game.peek(`() => (${installPad})(${JSON.stringify(padWith())})`);
  const show = (...states) =>
    game.peek(`() => { lookFirst(); return pad.show(${JSON.stringify(states.map(padWith))}); }`);
  return {
    ...sensesOf(game),
    show,
    tap: (button) => show({ down: [button] }),
    /** Ends with the first reading that finds the pad gone, which is how the game learns of it. */
    unplug: () =>
      game.peek(() => {
        pad.isConnected = false;
        return pad.show([]);
      }),
  };
}
