/**
 * Each hole is mapped in large typed arrays, and V8 lets 64 MB of dead ones pile up before it looks.
 * Electron exposes `gc` for us. A browser does not, and collects in its own time.
 */
export function collectGarbage(): void {
  setTimeout(() => globalThis.gc?.());
}
