import { albumScreen, albumsScreen } from './album-screen.ts';
import { honoursScreen } from './honours-screen.ts';
import { newStickersScreen } from './new-stickers-screen.ts';

export const ALBUM_SCREENS = {
  albums: albumsScreen,
  album: albumScreen,
  honours: honoursScreen,
  newStickers: newStickersScreen,
};
