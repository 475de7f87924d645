import type { Service } from './bridge.ts';

export type ServiceMethod = keyof Service;

// As a record, so that the compiler catches a method left out as well as one misspelt.
const METHODS: Record<ServiceMethod, true> = {
  open: true,
  saveRoster: true,
  saveSettings: true,
  saveRound: true,
  loadRound: true,
  listHistory: true,
  playerStats: true,
  courseRecords: true,
  saveCourse: true,
  removeCourse: true,
  saveDraft: true,
  takeNotices: true,
  exportCard: true,
  saveFile: true,
  openFile: true,
};

/** The one list of what crosses the bridge. The preload bundles it, so it imports only types. */
export const SERVICE_METHODS = Object.keys(METHODS) as readonly ServiceMethod[];
