import { EMPTY_ROSTER, type Roster, RosterSchema } from '../../renderer/core/player.ts';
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
