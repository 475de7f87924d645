import type { Gate } from '../../app/gate.ts';
import type { OpenedFile } from '../../core/bridge.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { ROUND_FILE } from '../../core/round.ts';

/** One byte more than our largest kind of file is enough for the game to refuse it as too big. */
const MOST_BYTES_READ = ROUND_FILE.maxBytes + 1;

export async function readFile(file: File): Promise<Result<OpenedFile>> {
  try {
    const bytes = new Uint8Array(await file.slice(0, MOST_BYTES_READ).arrayBuffer());
    return ok({ name: file.name, bytes });
  } catch {
    return fail({ cause: 'pageCannotRead', name: file.name });
  }
}

export function setupFileDrop(gate: Gate): void {
  // Left to itself, a browser would leave the game to show the file.
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', async (event) => {
    event.preventDefault();
    const dropped = event.dataTransfer?.files[0];
    if (!dropped) return;
    const read = await readFile(dropped);
    // What cannot be read, such as a folder, arrives empty, and the game refuses it by name.
    const file = read.ok ? read.value : { name: dropped.name, bytes: new Uint8Array() };
    gate.send({ type: 'dropFile', file });
  });
}
