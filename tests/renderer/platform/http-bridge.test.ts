import { afterEach, expect, test, vi } from 'vitest';
import { DEFAULT_SETTINGS } from '../../../renderer/core/settings.ts';
import { connectToServer } from '../../../renderer/platform/browser/http-bridge.ts';

vi.mock('../../../renderer/platform/browser/only-tab.ts');
afterEach(() => vi.unstubAllGlobals());

test('once the server has gone, a save fails with a cause and the history says why it is empty', async () => {
  vi.stubGlobal('fetch', () => Promise.reject(new TypeError('Failed to fetch')));
  const bridge = await connectToServer();
  const problem = { cause: 'serverStopped' };
  expect(await bridge.saveSettings(DEFAULT_SETTINGS)).toEqual({ ok: false, problem });
  expect(await bridge.listHistory({ offset: 0, count: 5 })).toEqual({ total: 0, cards: [] });
  expect(await bridge.takeNotices()).toEqual([problem]);
});

test('a call waits for the one before it, even if that is refused', async () => {
  const answers = [];
  vi.stubGlobal('fetch', () => new Promise((answer) => answers.push(answer)));
  const bridge = await connectToServer();
  const [first, second] = [bridge.loadRound('?'), bridge.takeNotices()];
  await vi.waitFor(() => expect(answers).toHaveLength(1));
  answers[0](new Response('Bad payload', { status: 400 }));
  await expect(first).rejects.toThrow('Bad payload');
  await vi.waitFor(() => expect(answers).toHaveLength(2));
  answers[1](Response.json({ result: [] }));
  expect(await second).toEqual([]);
});
