import type { GameName } from '../../core/round.ts';
import { all, type Change, given } from '../../ui/change.ts';
import { open } from '../../ui/navigation.ts';
import { chosenSeats } from '../../ui/set-up.ts';
import type { State } from '../../ui/state.ts';
import { withNewcomer } from './roster.ts';

export const isNewFamily = (state: State): boolean =>
  state.roster.players.length === 0 && chosenSeats(state).length === 0;

export const askForNewcomer = withNewcomer((player) => open({ name: 'setUpNewcomer', player }));

/** A new family is asked for its names on the way. */
export const openSetUp = (game: GameName): Change =>
  given(({ state }) => all(open({ name: 'setUp', game }), isNewFamily(state) && askForNewcomer));
