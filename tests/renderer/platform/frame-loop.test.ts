import { afterEach, expect, test, vi } from 'vitest';
import { createFrameLoop, MAX_TICKS_A_FRAME } from '../../../renderer/platform/frame-loop.ts';

afterEach(() => vi.unstubAllGlobals());

/** A game that moves until it has had `wanted` ticks, on a display whose frames the test runs. */
function setUp(wanted) {
  const requests = [];
  vi.stubGlobal('requestAnimationFrame', (callback) => requests.push(callback));
  const game = { wanted, ticks: 0, draws: 0 };
  const wake = createFrameLoop({
    isMoving: () => game.ticks < game.wanted,
    tick: () => game.ticks++,
    draw: () => game.draws++,
  });
  function frameAt(time) {
    const before = game.ticks;
    requests.shift()(time);
    return game.ticks - before;
  }
  wake();
  return { game, requests, wake, frameAt };
}

test.for([24, 30, 59.94, 60, 144, 240])('ticks 60 times a second at %d frames a second', (rate) => {
  const { game, frameAt } = setUp(Infinity);
  frameAt(0);
  for (let frame = 1; frame <= Math.round(rate * 10); frame++) frameAt((frame * 1000) / rate);
  expect(Math.abs(game.ticks - 601)).toBeLessThanOrEqual(1);
});

test('gives a jittery 60 Hz display one tick every frame', () => {
  const { frameAt } = setUp(Infinity);
  const ticks = Array.from({ length: 600 }, (_, frame) =>
    frameAt((frame * 1000) / 60 + Math.sin(frame) * 2),
  );
  expect(new Set(ticks)).toEqual(new Set([1]));
});

test('does not race to catch up after a stall', () => {
  const { frameAt } = setUp(Infinity);
  expect([0, 60_000, 60_017].map(frameAt)).toEqual([1, MAX_TICKS_A_FRAME, 1]);
});

test('asks for no frames while the game is still, and owes nothing for the rest', () => {
  const { game, requests, wake, frameAt } = setUp(3);
  expect([0, 100].map(frameAt)).toEqual([1, 2]);
  expect(requests).toHaveLength(0);

  game.wanted = Infinity;
  wake();
  expect(frameAt(60_000)).toBe(1);
});

test('draws a still game once, however often it is woken', () => {
  const { game, requests, wake, frameAt } = setUp(0);
  wake();
  wake();
  frameAt(0);
  expect(game).toMatchObject({ ticks: 0, draws: 1 });
  expect(requests).toHaveLength(0);
});
