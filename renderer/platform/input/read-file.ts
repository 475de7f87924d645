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
