import * as v from 'valibot';
import { IdSchema } from './player.ts';
import { HouseRulesSchema, MODES, STRENGTHS } from './round.ts';

export const MAX_VOLUME = 5;
export const ROUND_LENGTHS = [3, 9, 18] as const;

export const SettingsSchema = v.object({
  format: v.literal('minigolf-1000/settings'),
  version: v.literal(1),
  volume: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_VOLUME)), 3),
  muted: v.optional(v.boolean(), false),
  highContrast: v.optional(v.boolean(), false),
  squarePixels: v.optional(v.boolean(), false),
  // The rest is last time's set-up.
  players: v.optional(v.array(IdSchema), []),
  rivals: v.optional(v.array(v.picklist(STRENGTHS)), []),
  holes: v.optional(v.picklist(ROUND_LENGTHS), 18),
  /** `classic`, `adventure`, `today`, `seed:N` or `own:ID`. */
  course: v.optional(v.string(), 'classic'),
  mode: v.optional(v.picklist(MODES)),
  headStart: v.optional(v.boolean()),
  house: v.optional(HouseRulesSchema, {}),
});
export type Settings = v.InferOutput<typeof SettingsSchema>;

export const DEFAULT_SETTINGS: Settings = v.parse(SettingsSchema, {
  format: 'minigolf-1000/settings',
  version: 1,
});
