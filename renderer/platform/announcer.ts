import type { Ports } from '../ui/ports.ts';

const LINES_KEPT = 20;

/** Each message is a new line of a live log, so a screen reader speaks a repeated one again. */
export function createAnnouncer(log: HTMLElement): Ports['announce'] {
  return (text) => {
    const line = document.createElement('p');
    line.textContent = text;
    log.append(line);
    if (log.childElementCount > LINES_KEPT) log.firstElementChild?.remove();
  };
}
