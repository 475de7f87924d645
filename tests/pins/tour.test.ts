import { beforeAll, describe, expect, test, vi } from 'vitest';
import { createPainter } from '../../renderer/app/app.ts';
import { textWidth } from '../../renderer/tandy/print.ts';
import { LONG_NAMES, latestRig } from '../renderer/app/rig.ts';
import { tour } from '../renderer/app/tour.ts';
import { digest, expectPinned } from './pin.ts';

// Some screens show a date.
vi.stubEnv('TZ', 'UTC');

/** The lines of text on the screen being drawn. The three mocks only watch: they change no pixel. */
const printed = vi.hoisted(() => []);

vi.mock('../../renderer/tandy/print.ts', async (original) => {
  const real = await original();
  return {
    ...real,
    print(screen, text, x, y, ink, style = {}) {
      const right = real.print(screen, text, x, y, ink, style);
      printed.push({ screen, text, right, top: y, scale: style.scale ?? 1 });
      return right;
    },
  };
});

// Text that is dimmed behind a dialog, or has a band painted over it, is hidden on purpose.
vi.mock('../../renderer/ui/pictures/page.ts', async (original) => {
  const real = await original();
  return {
    ...real,
    dim(screen) {
      printed.length = 0;
      real.dim(screen);
    },
  };
});

vi.mock('../../renderer/tandy/line.ts', async (original) => {
  const real = await original();
  return {
    ...real,
    fill(screen, left, top, right, bottom, colour) {
      const isHidden = (line) =>
        left === 0 && right === 319 && line.top >= top && line.top + 7 <= bottom;
      printed.splice(0, printed.length, ...printed.filter((line) => !isHidden(line)));
      real.fill(screen, left, top, right, bottom, colour);
    },
  };
});

function faultsIn(lines) {
  const boxes = lines
    .filter(({ text }) => text.trim() !== '')
    .map(({ screen, text, right, top, scale }) => ({
      screen,
      text,
      left: right - textWidth(text) * scale,
      right,
      top,
      bottom: top + 8 * scale,
    }));
  const overlap = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  return boxes.flatMap((box, index) => [
    ...(box.left < 0 || box.right > 320 || box.top < 0 || box.bottom > 200
      ? [`"${box.text}" is off the screen`]
      : []),
    ...(/\S…$/.test(box.text) ? [`"${box.text}" is cut short`] : []),
    ...boxes
      .slice(0, index)
      .filter(
        (other) => other.screen === box.screen && other.text !== box.text && overlap(box, other),
      )
      .map((other) => `"${box.text}" overlaps "${other.text}"`),
  ]);
}

/** The screen in sight, as it is with another device's hints. */
function faultsBy(device) {
  const state = { ...latestRig().app.state(), device };
  printed.length = 0;
  createPainter()(state);
  return faultsIn(printed);
}

describe.for([
  ['one-player', ['Al']],
  ['eight-players', LONG_NAMES],
])('on the %s tour', ([tourName, names]) => {
  const hashes = [];
  const faults = [];
  const texts = new Set();

  let rig = null;

  beforeAll(async () => {
    rig = await tour(names, (screen, draw) => {
      printed.length = 0;
      hashes.push(`${digest([draw()])} ${screen}`);
      faults.push(...faultsIn(printed).map((fault) => `${screen}: ${fault}`));
      for (const { text } of printed) texts.add(text);
      for (const device of ['pointer', 'pad'])
        faults.push(...faultsBy(device).map((fault) => `${screen}, by ${device}: ${fault}`));
    });
  });

  test('every screen looks as it did', () => expectPinned(hashes, `tour-${tourName}`));

  test("the editor's screens all differ, and it ends at the title with nothing kept", () => {
    const first = hashes.findLastIndex((line) => line.endsWith(' courses'));
    const pictures = hashes.slice(first).map((line) => line.split(' ')[0]);
    expect(pictures.length).toBeGreaterThan(20);
    expect(new Set(pictures).size).toBe(pictures.length);
    expect(rig.said()).toMatch(/^Mini Golf 1000/);
    expect([rig.saved.courses, rig.saved.draft]).toEqual([{}, null]);
  });

  test('no text is cut off or overlaps', () => {
    expect(faults).toEqual([]);
    expect(names.filter((name) => !texts.has(name))).toEqual([]);
  });
});
