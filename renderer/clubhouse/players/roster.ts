import type { Player } from '../../core/player.ts';
import type { Round } from '../../core/round.ts';
import { type Change, given, set } from '../../ui/change.ts';

/** A new name shows in the rounds still to be finished too. */
export const changeRoster = (edit: (players: readonly Player[]) => Player[]): Change =>
  given(({ state: { roster, unfinished } }) => {
    const players = edit(roster.players);
    const renamed = (round: Round): Round => ({
      ...round,
      players: round.players.map((seat) => ({
        ...seat,
        name: players.find(({ id }) => id === seat.id)?.name ?? seat.name,
      })),
    });
    return set({ roster: { ...roster, players }, unfinished: unfinished.map(renamed) });
  });

export const changePlayer = (id: string | undefined, fields: Partial<Player>): Change =>
  changeRoster((players) =>
    players.map((player) => (player.id === id ? { ...player, ...fields } : player)),
  );
