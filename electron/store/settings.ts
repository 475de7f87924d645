import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import { DEFAULT_SETTINGS, type Settings, SettingsSchema } from '../../renderer/core/settings.ts';
import type { SoleKind } from './sole-document.ts';

export const SETTINGS_FILE: SoleKind<Settings> = {
  name: 'settings',
  subject: 'settings',
  format: DEFAULT_SETTINGS.format,
  version: DEFAULT_SETTINGS.version,
  maxBytes: 2 ** 20,
  schema: SettingsSchema,
  defaults: DEFAULT_SETTINGS,
  merge(unseen, made) {
    const chosen = Object.entries(made).filter(
      ([key, value]) => !isDeepStrictEqual(value, DEFAULT_SETTINGS[key as keyof Settings]),
    );
    return { ...unseen, ...Object.fromEntries(chosen) };
  },
};

const HEADER = { format: 'minigolf-1000/desktop', version: 1 } as const;

const WindowSchema = v.object({
  x: v.number(),
  y: v.number(),
  width: v.number(),
  height: v.number(),
  maximized: v.boolean(),
  fullScreen: v.boolean(),
});
export type WindowState = v.InferOutput<typeof WindowSchema>;

const DesktopSchema = v.object({
  format: v.literal(HEADER.format),
  version: v.literal(HEADER.version),
  window: v.optional(WindowSchema),
  exportFolder: v.optional(v.string()),
});
type DesktopDocument = v.InferOutput<typeof DesktopSchema>;

/** What the main process remembers for itself. The renderer never sees it. */
export type DesktopState = Omit<DesktopDocument, keyof typeof HEADER>;

export const DESKTOP_FILE: SoleKind<DesktopDocument> = {
  ...HEADER,
  name: 'desktop',
  subject: 'desktop',
  maxBytes: 2 ** 20,
  schema: DesktopSchema,
  defaults: HEADER,
  merge: (unseen, made) => ({ ...unseen, ...made }),
};
