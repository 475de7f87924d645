import * as v from 'valibot';
import { PlayerSchema } from './player.ts';

export const RosterSchema = v.object({
  format: v.literal('minigolf-1000/roster'),
  version: v.literal(1),
  players: v.array(PlayerSchema),
});
export type Roster = v.InferOutput<typeof RosterSchema>;

export const EMPTY_ROSTER: Roster = { format: 'minigolf-1000/roster', version: 1, players: [] };
