import {
  all,
  type Change,
  given,
  playMusic,
  startTimer,
  stopMusic,
  stopTimer,
  stopTune,
} from '../../ui/change.ts';
import type { Controls } from '../../ui/intent.ts';
import type { Feature, Screens } from '../../ui/screen.ts';
import { type State, topRoute } from '../../ui/state.ts';
import { PODIUM_MARCH, TITLE_THEME } from './scores.ts';

declare module '../../ui/effect.ts' {
  interface Timers {
    themeDue: null;
  }
}

/** Opening the sound device is slow, so it waits until the start is well over. */
const THEME_AFTER_MILLISECONDS = 600;

/** Menus, names and cards. */
const BROWSING: readonly Controls[] = ['menu', 'workMenu', 'text', 'round'];

export const playTheme: Change = playMusic(TITLE_THEME);
export const playMarch: Change = playMusic(PODIUM_MARCH);

const endMusic: Change = all(stopTimer('themeDue'), stopMusic);

/** Ends any music or tune, for good. */
export const hush: Change = all(endMusic, stopTune);

/** A round, a replay or the editor. */
function isInPlay(state: State, screens: Screens): boolean {
  const { phase, controls = 'menu' } = screens[topRoute(state).name];
  return phase !== undefined || !BROWSING.includes(controls);
}

const isSilenced = ({ settings }: State): boolean => settings.muted || settings.musicVolume === 0;

/** The theme greets each start of the game, once. Any music goes on through the menus until play. */
export const MUSIC = {
  screens: {},
  resume: given(
    ({ state }) =>
      topRoute(state).name === 'title' && startTimer('themeDue', THEME_AFTER_MILLISECONDS),
  ),
  answers: { themeDue: () => playTheme },
  react(state, before) {
    if (isSilenced(state) && !isSilenced(before)) return hush;
    return given(
      ({ screens }) => isInPlay(state, screens) && !isInPlay(before, screens) && endMusic,
    );
  },
} satisfies Feature;
