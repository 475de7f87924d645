import type { Opening } from '../core/bridge.ts';
import { all, type Change, call, set } from '../ui/change.ts';
import { extended, type Screen } from '../ui/screen.ts';
import type { RouteName, State } from '../ui/state.ts';
import { askForNotices } from './history/reading.ts';

type Known = { readonly id?: string | undefined } | undefined;

const newAmong = <Item extends Known>(stored: readonly Item[], known: readonly Known[]): Item[] =>
  stored.filter((item) => known.every((other) => other?.id !== item?.id));

function addArrivals(state: State, stored: Pick<Opening, 'roster' | 'unfinished'>): Change {
  const { roster, unfinished, round } = state;
  const players = newAmong(stored.roster.players, roster.players);
  const rounds = newAmong(stored.unfinished, [round, ...unfinished]);
  return all(
    players.length > 0 && set({ roster: { ...roster, players: [...roster.players, ...players] } }),
    rounds.length > 0 && set({ unfinished: [...unfinished, ...rounds] }),
    askForNotices,
  );
}

/** For a list of players or rounds, some of which may have been synced in since the game started. */
export const withArrivals = <Name extends RouteName>(screen: Screen<Name>): Screen<Name> =>
  extended(screen, {
    enter: (here) => all(screen.enter?.(here), call('lookAgain')),
    answers: {
      ...screen.answers,
      // While saving fails, the disk may still have what the player has removed.
      lookAgain: ({ state }, stored) =>
        stored.ok && !state.saveWarning && addArrivals(state, stored.value),
    },
  });
