import { afterEach, expect, test, vi } from 'vitest';
import { DEFAULT_SETTINGS } from '../../../../renderer/core/settings.ts';
import { connectToServer } from '../../../../renderer/platform/browser/http-bridge.ts';

/** A page with the element for obstacles, in a browser where `held` lists the locks of other tabs. */
function openTab(held = []) {
  const obstacle = { textContent: '' };
  const waiting = [];
  vi.stubGlobal('HTMLElement', Object);
  vi.stubGlobal('document', { querySelector: () => obstacle });
  vi.stubGlobal('navigator', {
    locks: {
      query: async () => ({ held }),
      request: (_, grant) => (held.length > 0 ? waiting.push(grant) : grant()),
    },
  });
  return { obstacle, waiting, connected: connectToServer() };
}

afterEach(() => vi.unstubAllGlobals());

test('once the server has gone, a save fails with a cause and the history says why it is empty', async () => {
  vi.stubGlobal('fetch', () => Promise.reject(new TypeError('Failed to fetch')));
  const bridge = await openTab().connected;
  const problem = { cause: 'serverStopped' };
  expect(await bridge.saveSettings(DEFAULT_SETTINGS)).toEqual({ ok: false, problem });
  expect(await bridge.listHistory({ offset: 0, count: 5 })).toEqual({ total: 0, cards: [] });
  expect(await bridge.takeNotices()).toEqual([problem]);
});

test('a call waits for the one before it, even if that is refused', async () => {
  const answers = [];
  vi.stubGlobal('fetch', () => new Promise((answer) => answers.push(answer)));
  const bridge = await openTab().connected;
  const [first, second] = [bridge.loadRound('?'), bridge.takeNotices()];
  await vi.waitFor(() => expect(answers).toHaveLength(1));
  answers[0](new Response('Bad payload', { status: 400 }));
  await expect(first).rejects.toThrow('Bad payload');
  await vi.waitFor(() => expect(answers).toHaveLength(2));
  answers[1](Response.json({ result: [] }));
  expect(await second).toEqual([]);
});

test('a second tab says why it waits, and starts once the first is closed', async () => {
  const { obstacle, waiting, connected } = openTab([{ name: 'game' }]);
  await vi.waitFor(() => expect(waiting).toHaveLength(1));
  expect(obstacle.textContent).toMatch(/open in another tab/);
  waiting[0]();
  await connected;
  expect(obstacle.textContent).toBe('');
});
