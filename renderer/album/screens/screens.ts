import { menuScreen } from '../../ui/menus/menu-screen.ts';

declare module '../../ui/state.ts' {
  interface Routes {
    album: { playerId?: string };
  }
}

export const ALBUM_SCREENS = {
  album: menuScreen<'album'>(({ state }) => ({
    title: 'Album',
    items: state.roster.players.map(({ name }) => ({ label: name })),
  })),
};
