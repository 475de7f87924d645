import * as v from 'valibot';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { type Course, CourseSchema } from '../../holes/course.ts';
import type { Opening } from '../core/bridge.ts';
import type { Player, Roster } from '../core/player.ts';
import type { Round } from '../core/round.ts';
import type { Settings } from '../core/settings.ts';
import { type Draft, DraftSchema } from '../editor/edits/draft.ts';

export type OwnCourse = { readonly id: string; readonly course: Course };

export type State = {
  readonly roster: Roster;
  readonly settings: Settings;
  /** The round being played, or just finished. */
  readonly round: Round | undefined;
  /** The latest played first. */
  readonly unfinished: readonly Round[];
  /** The family's own, the oldest first. Each is played as `own:ID`. */
  readonly courses: readonly OwnCourse[];
  /** The editor's unsaved hole. */
  readonly draft: Draft | null;
  /** A passing message, and one that stays until saving works again. */
  readonly toast: string | undefined;
  readonly saveProblem: string | undefined;
};

export type Store = StoreApi<State>;

export const createGameStore = ({ roster, settings, unfinished, courses, draft }: Opening): Store =>
  createStore<State>(() => ({
    roster,
    settings,
    unfinished,
    courses: courses.map(({ id, course }) => ({ id, course: v.parse(CourseSchema, course) })),
    draft: draft && v.parse(DraftSchema, draft),
    round: undefined,
    toast: undefined,
    saveProblem: undefined,
  }));

/** Practice is not kept, and neither is a round in which nothing has happened yet. */
export const isWorthKeeping = (round: Round): boolean =>
  !round.practice && round.actions.length > 0;

export function setRound(store: Store, round: Round): void {
  const others = store.getState().unfinished.filter(({ id }) => id !== round.id);
  store.setState({
    round,
    unfinished: round.turn && isWorthKeeping(round) ? [round, ...others] : others,
  });
}

export function changeSettings(store: Store, change: Partial<Settings>): void {
  store.setState(({ settings }) => ({ settings: { ...settings, ...change } }));
}

/** A new name shows in the rounds still to be finished too. */
export function setPlayers(store: Store, players: readonly Player[]): void {
  const renamed = (round: Round): Round => ({
    ...round,
    players: round.players.map((seat) => ({
      ...seat,
      name: players.find(({ id }) => id === seat.id)?.name ?? seat.name,
    })),
  });
  store.setState(({ roster, unfinished }) => ({
    roster: { ...roster, players: [...players] },
    unfinished: unfinished.map(renamed),
  }));
}
