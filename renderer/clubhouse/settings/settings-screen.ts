import { MAX_VOLUME } from '../../core/settings.ts';
import type { Game } from '../../ui/game.ts';
import { type Item, onOff } from '../../ui/menus/item.ts';
import { menuScreen } from '../../ui/menus/menu-screen.ts';
import { ICONS } from '../../ui/pictures/icons.ts';
import type { Screen } from '../../ui/screen.ts';
import { HOLED } from '../../ui/sounds.ts';
import { changeSettings } from '../../ui/state.ts';
import { showKeys } from './keys-screen.ts';

export function toggleMute(game: Game): void {
  const muted = !game.state().settings.muted;
  changeSettings(game.store, { muted });
  game.toast(muted ? 'Sound off. M turns it on again.' : 'Sound on.');
}

function itemsOf(game: Game): Item[] {
  const { store } = game;
  const { muted, volume, highContrast, squarePixels } = game.state().settings;
  const setVolume = (to: number): void => {
    changeSettings(store, { muted: false, volume: Math.min(Math.max(to, 1), MAX_VOLUME) });
    game.play(HOLED);
  };
  return [
    {
      ...onOff('Sound', !muted, (isOn) => changeSettings(store, { muted: !isOn })),
      icon: muted ? ICONS.muted : ICONS.speaker,
    },
    {
      label: 'Volume',
      icon: ICONS.speaker,
      value: `${volume} of ${MAX_VOLUME}`,
      adjust: (step) => setVolume(volume + step),
      act: () => setVolume((volume % MAX_VOLUME) + 1),
    },
    {
      ...onOff('High contrast', highContrast, (isOn) =>
        changeSettings(store, { highContrast: isOn }),
      ),
      icon: ICONS.sun,
      note: 'Darker grounds, and lighter things on them.',
    },
    {
      ...onOff('Square pixels', squarePixels, (isOn) =>
        changeSettings(store, { squarePixels: isOn }),
      ),
      icon: ICONS.dice,
      note: 'Off, the picture is 4:3, as it was on a Tandy.',
    },
    {
      label: 'Full screen or window',
      icon: ICONS.eye,
      act: () => game.ports.bridge.toggleFullScreen(),
    },
    { label: 'Keys', icon: ICONS.keys, act: () => showKeys(game) },
  ];
}

export const settingsScreen = (game: Game): Screen =>
  menuScreen(game, { title: 'Settings', items: () => itemsOf(game) });
