import { type Change, given, set } from './change.ts';
import type { Screens } from './screen.ts';
import type { Route, RouteName, Routes, WidgetState } from './state.ts';

declare module './change.ts' {
  interface Context {
    readonly screens: Screens;
  }
}

/** Where the topmost whole page is. Any routes after it are overlays on it. */
export const pageIndex = (routes: readonly Route[], screens: Screens): number =>
  routes.findLastIndex(({ name }) => !screens[name].isOverlay);

/** Keeps so many routes, and the title always, and goes on to any that are given. */
const navigate = (
  kept: (routes: readonly Route[], screens: Screens) => number,
  ...next: readonly Route[]
): Change =>
  given(({ state: { routes, visit }, screens }) =>
    set({
      routes: [...routes.slice(0, Math.max(1, kept(routes, screens))), ...next],
      visit: visit + 1,
    }),
  );

/** Goes to a screen from which `back` returns here. */
export const open = (route: Route): Change => navigate(({ length }) => length, route);
export const back: Change = navigate(({ length }) => length - 1);

/** Goes on to a screen in place of this page, and of any overlays on it. */
export const show = (route: Route): Change => navigate(pageIndex, route);
export const closePage: Change = navigate(pageIndex);

/** Closes whatever was opened over a round in play. Once it is over, that leads to the title. */
export const backToPlay: Change = navigate(
  (routes, screens) => routes.findLastIndex(({ name }) => screens[name].phase) + 1,
);

/** Returns to the title, and opens any routes from there. */
export const home = (...routes: readonly Route[]): Change => navigate(() => 1, ...routes);

const reviseAt = (find: (routes: readonly Route[]) => number, fields: object): Change =>
  given(({ state: { routes } }) => {
    const index = find(routes);
    return set({
      routes: routes.map((route, at) => (at === index ? { ...route, ...fields } : route)),
    });
  });

/** Changes what the topmost screen of this name remembers. */
export const revise = <Name extends RouteName>(
  name: Name,
  fields: Partial<Routes[Name]> & WidgetState,
): Change => reviseAt((routes) => routes.findLastIndex((route) => route.name === name), fields);

/** Changes what the top screen's menu or text box remembers. */
export const reviseWidget = (fields: WidgetState): Change =>
  reviseAt(({ length }) => length - 1, fields);
