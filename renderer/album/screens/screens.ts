import type { Round } from '../../core/round.ts';
import { stickersWonIn } from '../../core/round-gains.ts';
import { menuScreen } from '../../ui/menus/menu-screen.ts';
import { show } from '../../ui/navigation.ts';

declare module '../../ui/state.ts' {
  interface Routes {
    album: { playerId?: string };
    newStickers: { round: Round };
  }
}

export const ALBUM_SCREENS = {
  album: menuScreen<'album'>(({ state }) => ({
    title: 'Album',
    items: state.roster.players.map(({ name }) => ({ label: name })),
  })),
  newStickers: menuScreen<'newStickers'>(({ state, route: { round } }) => ({
    title: 'New stickers',
    items: round.players.map(({ name }, seat) => ({
      label: name,
      value: `${stickersWonIn(state.album, round, seat).length}`,
      act: show({ name: 'card', round, isBeingPlayed: true }),
    })),
  })),
};
