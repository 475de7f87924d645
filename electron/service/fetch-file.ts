import { basename } from 'node:path';
import type { OpenedFile } from '../../renderer/core/bridge.ts';
import type { Result } from '../../renderer/core/result.ts';
import { ROUND_FILE } from '../../renderer/core/round.ts';
import { attempt, TroubleError } from '../store/disk-trouble.ts';
import type { Surroundings } from './deliver.ts';

/** Reads the file that the player chooses. The renderer learns its name, but not its path. */
export const fetchFile = ({
  store,
  desktop,
  disk,
}: Surroundings): Promise<Result<OpenedFile | null>> =>
  attempt({ cause: 'cannotOpenFile' }, async () => {
    const path = await desktop.chooseFile((await store.loadDesktopState()).exportFolder);
    if (!path) return null;
    // A round is the largest of our documents.
    if ((await disk.sizeOf(path)) > ROUND_FILE.maxBytes)
      throw new TroubleError({ cause: 'fileTooBig' });
    return { name: basename(path), bytes: new Uint8Array(await disk.read(path)) };
  });
