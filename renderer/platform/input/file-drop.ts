import type { App } from '../../ui/ports.ts';
import { readFile } from './read-file.ts';

export function setupFileDrop(app: App, wake: () => void): void {
  // Left to itself, a browser would leave the game to show the file.
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', async (event) => {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    const read = await readFile(file);
    // What cannot be read, such as a folder, arrives empty, and the game refuses it by name.
    app.dropped(read.ok ? read.value : { name: file.name, bytes: new Uint8Array() });
    wake();
  });
}
