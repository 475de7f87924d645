import { MAX_VOLUME, type Settings } from '../../core/settings.ts';
import {
  all,
  type Change,
  changeSettings,
  emit,
  given,
  play,
  stopTune,
  toast,
} from '../../ui/change.ts';
import { type Item, onOff } from '../../ui/menus/item.ts';
import { menuScreen } from '../../ui/menus/menu-screen.ts';
import { ICONS } from '../../ui/pictures/icons.ts';
import { HOLED } from '../../ui/sounds.ts';
import { showKeys } from './keys-screen.ts';

declare module '../../ui/state.ts' {
  interface Routes {
    settings: object;
  }
}

export const toggleMute: Change = given(({ state }) => {
  const muted = !state.settings.muted;
  return all(
    changeSettings({ muted }),
    stopTune,
    toast(muted ? 'Sound off. M turns it on again.' : 'Sound on.'),
  );
});

const setVolume = (to: number): Change =>
  all(changeSettings({ muted: false, volume: Math.min(Math.max(to, 1), MAX_VOLUME) }), play(HOLED));

const itemsOf = ({ muted, volume, highContrast, squarePixels }: Settings): Item[] => [
  {
    ...onOff('Sound', !muted, (isOn) => changeSettings({ muted: !isOn })),
    icon: muted ? ICONS.muted : ICONS.speaker,
  },
  {
    label: 'Volume',
    icon: ICONS.speaker,
    value: `${volume} of ${MAX_VOLUME}`,
    adjust: (step) => setVolume(volume + step),
    act: setVolume((volume % MAX_VOLUME) + 1),
  },
  {
    ...onOff('High contrast', highContrast, (isOn) => changeSettings({ highContrast: isOn })),
    icon: ICONS.sun,
    note: 'Darker grounds, and lighter things on them.',
  },
  {
    ...onOff('Square pixels', squarePixels, (isOn) => changeSettings({ squarePixels: isOn })),
    icon: ICONS.dice,
    note: 'Off, the picture is 4:3, as it was on a Tandy.',
  },
  { label: 'Full screen or window', icon: ICONS.eye, act: emit({ type: 'toggleFullScreen' }) },
  { label: 'Keys', icon: ICONS.keys, act: showKeys },
];

export const settingsScreen = menuScreen<'settings'>(({ state }) => ({
  title: 'Settings',
  items: itemsOf(state.settings),
}));
