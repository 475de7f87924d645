import { menuScreen } from '../../ui/menus/menu-screen.ts';
import { open } from '../../ui/navigation.ts';

declare module '../../ui/state.ts' {
  interface Routes {
    opening1989: object;
  }
}

export const openingScreen = menuScreen<'opening1989'>(() => ({
  title: 'The 1989 game',
  items: [{ label: 'Play' }, { label: 'The story', act: open({ name: 'story' }) }],
}));
