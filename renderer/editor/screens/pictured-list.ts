import type { Course } from '../../../holes/course.ts';
import type { Hole } from '../../../holes/hole.ts';
import type { Box } from '../../../holes/shape.ts';
import type { Framebuffer } from '../../tandy/framebuffer.ts';
import { WHITE } from '../../tandy/palette.ts';
import { print, wrap } from '../../tandy/print.ts';
import type { Game } from '../../ui/game.ts';
import type { Item } from '../../ui/menus/item.ts';
import { type MenuScreen, menuScreen } from '../../ui/menus/menu-screen.ts';
import { ICONS } from '../../ui/pictures/icons.ts';
import { drawPanel } from '../../ui/pictures/page.ts';
import { drawThumbnail, THUMBNAIL_HEIGHT, THUMBNAIL_WIDTH } from '../pictures/thumbnail.ts';

const LIST: Box = [5, 22, 190, 151];
const LEFT = 209;
const TOP = 22;
const COLUMNS = 13;

/** An item with a hole to show for itself, and a word under the picture. */
export type Pictured = Item & { readonly hole?: Hole; readonly caption?: string };

export const countOf = (count: number, thing: string): string =>
  `${count} ${thing}${count === 1 ? '' : 's'}`;

export const courseItem = ({ name, holes }: Course, act: () => void): Pictured => ({
  label: name,
  icon: ICONS.flag,
  note: `${countOf(holes.length, 'hole')}.`,
  hole: holes[0],
  act,
});

function drawPreview(screen: Framebuffer, { hole, caption }: Partial<Pictured> = {}): void {
  if (!hole) return;
  const lines = wrap(caption ?? hole.name, COLUMNS, 4);
  const textTop = TOP + THUMBNAIL_HEIGHT + 4;
  drawPanel(screen, [
    LEFT - 3,
    TOP - 3,
    LEFT + THUMBNAIL_WIDTH + 2,
    textTop + lines.length * 10 + 1,
  ]);
  drawThumbnail(screen, hole, [LEFT, TOP]);
  lines.forEach((line, row) => {
    print(screen, line, LEFT + THUMBNAIL_WIDTH / 2, textTop + row * 10, WHITE, { align: 'centre' });
  });
}

export type PicturedPage = {
  readonly title: string;
  items(): readonly Pictured[];
};

/** A list, beside a picture of the chosen item's hole. */
export const picturedList = (game: Game, page: PicturedPage): MenuScreen =>
  menuScreen(game, { ...page, area: LIST, decorate: drawPreview });
