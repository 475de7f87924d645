import { showObstacle } from '../page.ts';

/** Two tabs would save over each other, so a second one waits until the first is closed. */
export async function becomeOnlyTab(): Promise<void> {
  const { held = [] } = await navigator.locks.query();
  if (held.length > 0)
    showObstacle('The game is open in another tab. Close that one to play here.');
  await new Promise<void>((granted) => {
    navigator.locks.request('game', () => {
      granted();
      // Never settles, so the lock is held for as long as the tab lives.
      return new Promise(() => undefined);
    });
  });
  showObstacle('');
}
