import { BADGES, type Badge, type Help, PLAYER_COLOURS } from './player.ts';
import type { Round, Strength } from './round.ts';

export type Look = { readonly badge: Badge; readonly colour: number };

export type SeatedPlayer = Look & {
  readonly name: string;
  readonly help: Help;
  readonly rival: Strength | undefined;
};

/** A seat with its gaps filled: one that came from a script takes a look by its place. */
export function playerAt(round: Round, seat: number): SeatedPlayer {
  const { name = '', badge, colour, help, rival } = round.players[seat] ?? {};
  return {
    name,
    rival,
    badge: badge ?? BADGES[seat] ?? BADGES[0],
    colour: colour ?? PLAYER_COLOURS[seat] ?? PLAYER_COLOURS[0],
    help: round.helpChanges.findLast((change) => change.seat === seat)?.help ?? help ?? 'none',
  };
}
