import { setFlagsFromString } from 'node:v8';
import { app } from 'electron';

/** Nearly all our garbage is short-lived, and V8 would answer it with ever larger young heaps. */
export function setupHeaps(): void {
  app.commandLine.appendSwitch('js-flags', '--max-semi-space-size=2 --heap-growing-percent=20');
  // This process's heap exists already, so it can only be kept from growing.
  setFlagsFromString('--semi-space-growth-factor=1');
}
