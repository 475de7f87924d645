import { HEIGHT, WIDTH } from '../../tandy/framebuffer.ts';
import type { App, Pointer } from '../../ui/ports.ts';

const MAIN_BUTTON = 0;
/** A trackpad sends many small turns. This much, in CSS pixels, counts as one notch. */
const NOTCH = 50;

/** Beside the picture, x and y run past the screen's edges. */
export function setupMouse(app: App, wake: () => void, canvas: HTMLCanvasElement): void {
  const { classList } = document.documentElement;
  let turned = 0;

  function send(type: Pointer['type'], { clientX, clientY }: MouseEvent): void {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    classList.remove('keyboard-in-use');
    app.pointer({
      type,
      x: Math.floor(((clientX - left) * WIDTH) / width),
      y: Math.floor(((clientY - top) * HEIGHT) / height),
    });
    wake();
  }

  addEventListener('keydown', () => classList.add('keyboard-in-use'));
  addEventListener('mousemove', (event) => send(event.buttons & 1 ? 'drag' : 'move', event));
  addEventListener('mousedown', (event) => {
    // Or the click would take the focus from a text input that it has just opened.
    event.preventDefault();
    if (event.button === MAIN_BUTTON) send('down', event);
  });
  addEventListener('mouseup', (event) => {
    if (event.button === MAIN_BUTTON) send('up', event);
  });
  addEventListener('wheel', (event) => {
    turned += event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : NOTCH);
    if (Math.abs(turned) < NOTCH) return;
    send(turned < 0 ? 'wheelUp' : 'wheelDown', event);
    turned = 0;
  });
}
