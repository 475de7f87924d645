// `npm run icon`: draws the icon afresh in every size and format.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { iconFiles } from './icon-files.ts';

for (const [name, bytes] of Object.entries(iconFiles())) {
  writeFileSync(join('assets', 'icon', name), bytes);
}
