import { ANYWHERE } from '../clubhouse/clubhouse.ts';
import { IN_ROUND } from '../clubhouse/round/pause-screen.ts';
import {
  all,
  type Change,
  given,
  type MaybeChange,
  NOTHING,
  save,
  say,
  set,
  toast,
} from '../ui/change.ts';
import type { Answer, Effect } from '../ui/effect.ts';
import type { Intent } from '../ui/intent.ts';
import { isWorthKeeping } from '../ui/round.ts';
import {
  type AnswerHandlers,
  givenHere,
  type Handlers,
  type Here,
  type Screen,
} from '../ui/screen.ts';
import { type OwnCourse, type Route, type State, topRoute } from '../ui/state.ts';
import { ANSWERS, FEATURES, SCREENS } from './features.ts';
import { SPORTS } from './sports.ts';

/** All that can happen to the state: what a player means, and what the outside has to tell. */
export type Input =
  | Intent
  | Answer
  | { readonly type: 'start' }
  /** Why saving fails, or nothing once it works again. */
  | { readonly type: 'saving'; readonly warning: string | undefined };

export type Stepped = { readonly state: State; readonly effects: readonly Effect[] };

export const screenOf = ({ name }: Route): Screen => SCREENS[name] as Screen;

/** Written out, since it runs several times a frame and adding to a spread object is slow. */
export const hereAt = (state: State, route: Route): Here => ({
  sports: SPORTS,
  screens: SCREENS,
  state,
  route,
});

const HOLDING: Handlers = {
  hold: ({ state: { held } }, { control }) =>
    !held.includes(control) && set({ held: [...held, control] }),
  letGo: ({ state: { held } }, { control }) =>
    set({ held: control ? held.filter((other) => other !== control) : [] }),
};

const ANSWERED_ANYWHERE: AnswerHandlers = {
  ...ANSWERS,
  toastOver: () => set({ toast: undefined }),
};

/** The top screen is asked first, then the round that it is part of, then the whole app. */
function obey(here: Here, intent: Intent): MaybeChange {
  const { on, phase } = screenOf(here.route);
  const ask = (handlers: Handlers | undefined): MaybeChange =>
    handlers?.[intent.type]?.(here, intent as never);
  return ask(on) || ask(phase && IN_ROUND[phase]) || ask(ANYWHERE) || ask(HOLDING);
}

function hear(here: Here, { to, value, visit }: Answer): MaybeChange {
  const own = visit === here.state.visit ? screenOf(here.route).answers?.[to] : undefined;
  return (own ?? ANSWERED_ANYWHERE[to])?.(here, value as never);
}

/** Enters the top screen, and any other that entering it leads to. */
const enter: Change = givenHere((here) =>
  all(screenOf(here.route).enter?.(here), changeScreen(here.state)),
);

/** Screens that a step only passed through are neither entered nor announced. */
const changeScreen = (before: State): Change =>
  given(
    ({ state }) => state.visit !== before.visit && all(screenOf(topRoute(before)).leave, enter),
  );

const saveCourses = (courses: readonly OwnCourse[], before: readonly OwnCourse[]): Change =>
  all(
    ...courses
      .filter((own) => !before.includes(own))
      .map((own) => save(`course ${own.id}`, { method: 'saveCourse', payload: own })),
    ...before
      .filter(({ id }) => !courses.some((own) => own.id === id))
      .map(({ id }) => save(`course ${id}`, { method: 'removeCourse', payload: id })),
  );

/** No screen has to remember to save: whatever a step has changed goes to the main process. */
const saveChanges = ({ roster, settings, round, courses, draft }: State, before: State): Change =>
  all(
    roster !== before.roster && save('roster', { method: 'saveRoster', payload: roster }),
    settings !== before.settings && save('settings', { method: 'saveSettings', payload: settings }),
    round &&
      round !== before.round &&
      isWorthKeeping(round) &&
      save(`round ${round.id}`, { method: 'saveRound', payload: round }),
    courses !== before.courses && saveCourses(courses, before.courses),
    draft !== before.draft && save('draft', { method: 'saveDraft', payload: draft }),
  );

const react = (before: State): Change =>
  all(
    ...FEATURES.map((feature) => given(({ state }) => feature.react?.(state, before))),
    given(({ state }) => saveChanges(state, before)),
  );

function changeFor(here: Here, input: Input): MaybeChange {
  switch (input.type) {
    case 'start':
      return all(
        ...FEATURES.map(({ resume }) => resume),
        here.state.toast !== undefined && toast(here.state.toast),
        enter,
      );
    case 'saving':
      return (
        input.warning !== here.state.saveWarning &&
        all(
          set({ saveWarning: input.warning }),
          input.warning ? say(input.warning) : toast('Saved. Nothing was lost.'),
        )
      );
    case 'answer':
      return hear(here, input);
    default:
      return obey(here, input);
  }
}

/** The whole game, as a pure function. If nothing changes, it gives back the very same state. */
export function step(before: State, input: Input): Stepped {
  const change = changeFor(hereAt(before, topRoute(before)), input) || NOTHING;
  const whole = all(change, changeScreen(before), react(before));
  const { state, effects } = whole({
    sports: SPORTS,
    screens: SCREENS,
    state: before,
    effects: [],
  });
  return { state, effects };
}
