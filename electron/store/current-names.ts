import type { Roster } from '../../renderer/core/player.ts';
import type { Round } from '../../renderer/core/round.ts';

/** What a player is called today. One who has left the roster keeps the name on the card. */
export type NameOf = (player: { readonly id?: string | null; readonly name: string }) => string;

export function currentNames({ players }: Roster): NameOf {
  const names = new Map<unknown, string>(players.map(({ id, name }) => [id, name]));
  return ({ id, name }) => names.get(id) ?? name;
}

export const withNames = (round: Round, nameOf: NameOf): Round => ({
  ...round,
  players: round.players.map((seat) => ({ ...seat, name: nameOf(seat) })),
});
