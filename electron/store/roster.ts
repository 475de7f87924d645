import { EMPTY_ROSTER, type Roster, RosterSchema } from '../../renderer/core/player.ts';
import type { Round } from '../../renderer/core/round.ts';
import type { SoleKind } from './sole-document.ts';

export const ROSTER_FILE: SoleKind<Roster> = {
  name: 'roster',
  subject: 'roster',
  format: EMPTY_ROSTER.format,
  version: EMPTY_ROSTER.version,
  maxBytes: 2 ** 20,
  schema: RosterSchema,
  defaults: EMPTY_ROSTER,
  merge(unseen, made) {
    const byId = new Map([...unseen.players, ...made.players].map((player) => [player.id, player]));
    return { ...made, players: [...byId.values()] };
  },
};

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
