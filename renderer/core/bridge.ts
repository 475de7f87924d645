import type { CourseRecord, HistoryPage, PlayerStats } from './history.ts';
import type { Roster } from './player.ts';
import type { Notice } from './problems/notices.ts';
import type { Result } from './result.ts';
import type { GameName, Round } from './round.ts';
import type { Settings } from './settings.ts';

export const EXPORT_FORMATS = ['csv', 'txt', 'json', 'png', 'pdf'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

/** What the native menu can ask of the game. */
export type MenuCommand =
  'newRound' | 'open' | 'export' | 'undo' | 'pause' | 'mute' | 'keys' | 'history';

/** What a course or a draft holds is the game's business. The service checks it on the way in. */
export type StoredCourse = { readonly id: string; readonly course: object };

export type Opening = {
  readonly roster: Roster;
  readonly settings: Settings;
  /** The latest played first. */
  readonly unfinished: readonly Round[];
  /** The family's own, the oldest first. */
  readonly courses: readonly StoredCourse[];
  /** The hole that was left unsaved in the editor. */
  readonly draft: object | null;
  /** What was found damaged, and what was done about it. */
  readonly notices: readonly Notice[];
};

export type Destination =
  | { readonly to: 'disk'; readonly path: string }
  | { readonly to: 'downloads'; readonly name: string }
  | { readonly to: 'printWindow' };

/** Where a file went, or null if the player cancelled. */
export type Delivery = Result<Destination | null>;

/** Letters the font lacks, drawn by the window from the system's fonts as 8x8 art. */
export type BorrowedGlyphs = Readonly<Record<string, readonly string[]>>;

export type ExportRequest = {
  readonly round: Round;
  readonly format: ExportFormat;
  readonly glyphs: BorrowedGlyphs;
};

/** A file that the game made itself. The title suggests its name; the player chooses the place. */
export type FileRequest = {
  readonly title: string;
  readonly extension: 'gif' | 'json';
  readonly bytes: Uint8Array;
};

export type OpenedFile = { readonly name: string; readonly bytes: Uint8Array };

/** All that the game can ask of the main process. Every call takes one payload at most. */
export type Service = {
  open(): Promise<Opening>;
  saveRoster(roster: Roster): Promise<Result>;
  saveSettings(settings: Settings): Promise<Result>;
  /** A round that is over moves into the history, unless it was practice or has no score. */
  saveRound(round: Round): Promise<Result>;
  loadRound(id: string): Promise<Result<Round>>;
  /** The newest first. */
  listHistory(range: { readonly offset: number; readonly count: number }): Promise<HistoryPage>;
  playerStats(query: { readonly playerId: string; readonly game: GameName }): Promise<PlayerStats>;
  courseRecords(): Promise<readonly CourseRecord[]>;
  saveCourse(course: StoredCourse): Promise<Result>;
  removeCourse(id: string): Promise<Result>;
  /** Null once the hole is saved or thrown away. */
  saveDraft(draft: object | null): Promise<Result>;
  /** Damage found since the last call, as when an old round is first read. */
  takeNotices(): Promise<readonly Notice[]>;
  exportCard(request: ExportRequest): Promise<Delivery>;
  saveFile(request: FileRequest): Promise<Delivery>;
  /** Null if the player cancelled. */
  openFile(): Promise<Result<OpenedFile | null>>;
};

export type Bridge = Service & {
  toggleFullScreen(): void;
  onMenu(listener: (command: MenuCommand) => void): void;
};
