import { type FileTrouble, STORAGE_WORDS, type StorageProblem, TROUBLE_WORDS } from './storage.ts';
import { type Causes, inWords, type NoDetails, type Words } from './words.ts';

/** The kinds of document in the data folder. */
export type Subject =
  | 'roster'
  | 'settings'
  | 'desktop'
  | 'course'
  | 'draft'
  | 'unfinishedRound'
  | 'finishedRound'
  | 'index';

/** What became of a damaged document. It is `unsure` while another copy cannot be read. */
export type Recovery = 'restored' | 'rebuilt' | 'lost' | 'unsure';

/** Something that the store found wrong by itself, and what it did about it. */
export type Notice = Causes<{
  damaged: { subject: Subject; recovery: Recovery };
  missingButRestored: { subject: Subject };
  readFromSpare: { subject: Subject; because: FileTrouble };
  unreadable: { subject: Subject; because: FileTrouble };
  unreadableSoDefaultsUsed: { subject: Subject; because: FileTrouble };
  folderUnreadable: { folder: string; because: FileTrouble };
  newerFileLeftAlone: { name: string };
  roundNotFiled: { because: StorageProblem };
  moreNotices: { count: number };
  serverStopped: NoDetails;
}>;

const SUBJECTS: Readonly<Record<Subject, string>> = {
  roster: 'The player list',
  settings: 'The settings file',
  desktop: 'The window file',
  course: 'A course of yours',
  draft: 'The hole you were making',
  unfinishedRound: 'An unfinished round',
  finishedRound: 'A finished round',
  index: 'The history index',
};

const DAMAGE: Readonly<Record<Recovery, string>> = {
  restored: 'was damaged, and is back from a good copy',
  rebuilt: 'was damaged, and is made afresh',
  lost: 'was damaged, and there is no good copy',
  unsure: 'was damaged',
};

const why = (trouble: FileTrouble): string => inWords(TROUBLE_WORDS, trouble);

export const NOTICE_WORDS: Words<Notice> = {
  damaged: ({ subject, recovery }) =>
    `${SUBJECTS[subject]} ${DAMAGE[recovery]}. The bad file is kept aside.`,
  missingButRestored: ({ subject }) =>
    `${SUBJECTS[subject]} was missing, and is back from a good copy.`,
  readFromSpare: ({ subject, because }) =>
    `${SUBJECTS[subject]} comes from a spare copy: ${why(because)}.`,
  unreadable: ({ subject, because }) => `${SUBJECTS[subject]} could not be read: ${why(because)}.`,
  unreadableSoDefaultsUsed: ({ subject, because }) =>
    `${SUBJECTS[subject]} could not be read: ${why(because)}. It is left as it is.`,
  folderUnreadable: ({ folder, because }) =>
    `The ${folder} folder could not be read: ${why(because)}.`,
  newerFileLeftAlone: ({ name }) => `${name} is from a newer Mini Golf 1000, and is left as it is.`,
  roundNotFiled: ({ because }) =>
    `A round is waiting to join the history. ${inWords(STORAGE_WORDS, because)}`,
  moreNotices: ({ count }) => `${count} more files had trouble too.`,
  serverStopped: () =>
    "Cannot save or load: the game's server has stopped. Start Mini Golf 1000 again.",
};
