import type { App } from '../../ui/ports.ts';

export function setupFocus(app: App, wake: () => void): void {
  function leave(): void {
    app.blur();
    wake();
  }

  addEventListener('blur', leave);
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) leave();
  });
}
