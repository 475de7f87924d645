import { setFlagsFromString } from 'node:v8';
import { app } from 'electron';

/** Nearly all our garbage is short-lived, and V8 would answer it with ever larger young heaps. */
export function setupHeaps(): void {
  // The page clears up the rest itself, between holes: see platform/collect-garbage.ts.
  app.commandLine.appendSwitch('js-flags', '--max-semi-space-size=2 --expose-gc');
  // This process's heap exists already, so it can only be kept from growing.
  setFlagsFromString('--semi-space-growth-factor=1');
}
