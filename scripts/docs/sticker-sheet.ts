// Draws the picture in docs/stickers.md. Run it from the project's root:
// node scripts/tasks.js run scripts/docs/sticker-sheet.ts
import { writeFileSync } from 'node:fs';
import { encodePng } from '../../electron/export/encode-png.ts';
import { drawSticker, STICKER_SIZE } from '../../renderer/album/stickers/looks.ts';
import { STICKER_NAMES } from '../../renderer/album/stickers/names.ts';
import { createFramebuffer, HEIGHT, WIDTH } from '../../renderer/tandy/framebuffer.ts';
import { fill } from '../../renderer/tandy/line.ts';
import { BLUE } from '../../renderer/tandy/palette.ts';

const COLUMNS = 8;
const [across, down] = [WIDTH / COLUMNS, HEIGHT / Math.ceil(STICKER_NAMES.length / COLUMNS)];
const cornerAt = (place: number, pitch: number): number =>
  Math.round((place + 0.5) * pitch - STICKER_SIZE / 2);

const sheet = createFramebuffer();
fill(sheet, 0, 0, WIDTH - 1, HEIGHT - 1, BLUE);
for (const [index, name] of STICKER_NAMES.entries()) {
  const [column, row] = [index % COLUMNS, Math.floor(index / COLUMNS)];
  drawSticker(sheet, name, cornerAt(column, across), cornerAt(row, down));
}
writeFileSync('docs/images/stickers.png', encodePng([sheet], { x: 3, y: 3 }));
