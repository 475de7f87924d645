import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { build, Platform } from 'electron-builder';
import { electronProgram } from './launch-electron.ts';
import { ROOT } from './temporary.ts';

/** The fuse for file privileges came with this Electron, and an older one refuses the setting. */
const HAS_FILE_FUSE_FROM = 29;

/** Packages the game around the Electron that the other tests use, and gives the program's path. */
export async function packageGame(output) {
  const electronDist = dirname(electronProgram());
  const electronVersion = readFileSync(join(electronDist, 'version'), 'utf8').replace(/^v|\s/g, '');
  const hasFileFuse = Number.parseInt(electronVersion, 10) >= HAS_FILE_FUSE_FROM;
  let folder = '';
  await build({
    projectDir: ROOT,
    targets: Platform.LINUX.createTarget('dir'),
    publish: 'never',
    config: {
      electronDist,
      electronVersion,
      directories: { output },
      afterPack: ({ appOutDir, packager }) => {
        if (!hasFileFuse) delete packager.config.electronFuses.grantFileProtocolExtraPrivileges;
        folder = appOutDir;
      },
    },
  });
  return join(folder, 'minigolf-1000');
}
