import { isDeepStrictEqual } from 'node:util';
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
