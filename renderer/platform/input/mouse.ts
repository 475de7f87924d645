import type { Gate } from '../../app/gate.ts';
import { HEIGHT, WIDTH } from '../../tandy/framebuffer.ts';
import type { Intent, Place } from '../../ui/intent.ts';

const MAIN_BUTTON = 0;
/** A trackpad sends many small turns. This much, in CSS pixels, counts as one notch. */
const NOTCH = 50;

export function setupMouse(gate: Gate, canvas: HTMLCanvasElement): void {
  const { classList } = document.documentElement;
  let turned = 0;

  function placeOf({ clientX, clientY }: MouseEvent): Place {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    return {
      x: Math.floor(((clientX - left) * WIDTH) / width),
      y: Math.floor(((clientY - top) * HEIGHT) / height),
    };
  }

  function send(intent: Intent, at?: number): void {
    classList.remove('keyboard-in-use');
    gate.send(intent, at);
  }

  addEventListener('keydown', () => classList.add('keyboard-in-use'));
  addEventListener('mousemove', (event) =>
    send({ type: event.buttons & 1 ? 'drag' : 'hover', ...placeOf(event) }),
  );
  addEventListener('mousedown', (event) => {
    // Or the click would take the focus from a text input that it has just opened.
    event.preventDefault();
    if (event.button === MAIN_BUTTON) send({ type: 'click', ...placeOf(event) }, event.timeStamp);
  });
  addEventListener('mouseup', (event) => {
    if (event.button === MAIN_BUTTON) send({ type: 'release', ...placeOf(event) });
  });
  addEventListener('wheel', (event) => {
    turned += event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : NOTCH);
    if (Math.abs(turned) < NOTCH) return;
    send({ type: 'scroll', step: turned < 0 ? -1 : 1 });
    turned = 0;
  });
}
