import { type FileTrouble, TROUBLE_WORDS } from './storage.ts';
import { type Causes, inWords, type NoDetails, type Words } from './words.ts';

/** The kinds of document in the data folder. */
export type Subject =
  | 'roster'
  | 'album'
  | 'settings'
  | 'desktop'
  | 'course'
  | 'draft'
  | 'unfinishedRound'
  | 'finishedRound';

/** What became of a damaged document. It is `unsure` while another copy cannot be read. */
export type Recovery = 'restored' | 'lost' | 'unsure';

/** Something that the game found wrong by itself, and what it did about it. */
export type Notice = Causes<{
  damaged: { subject: Subject; recovery: Recovery; name: string; because: FileTrouble };
  missingButRestored: { subject: Subject };
  readFromSpare: { subject: Subject; because: FileTrouble };
  unreadable: { subject: Subject; because: FileTrouble };
  folderUnreadable: { folder: string; because: FileTrouble };
  newerFileLeftAlone: { name: string };
  /** Each `keptAs` is a path within the data folder. */
  copySetAside: { subject: Subject; title?: string | undefined; keptAs: string };
  strayTakenIn: { name: string; keptAs: string };
  strayLeftAlone: { name: string; because: FileTrouble };
  roundForked: { course: string };
  roundWentFurther: { course: string };
  roundNotFiled: { because: FileTrouble };
  moreNotices: { count: number };
  serverStopped: NoDetails;
  workerFailed: { reason: string };
}>;

const SUBJECTS: Readonly<Record<Subject, string>> = {
  roster: 'The player list',
  album: 'The album',
  settings: 'The settings file',
  desktop: 'The window file',
  course: 'A course of yours',
  draft: 'The hole you were making',
  unfinishedRound: 'An unfinished round',
  finishedRound: 'A finished round',
};

const DAMAGE: Readonly<Record<Recovery, string>> = {
  restored: 'was damaged, and is back from a good copy',
  lost: 'was damaged, and there is no good copy',
  unsure: 'was damaged',
};

const why = (trouble: FileTrouble): string => inWords(TROUBLE_WORDS, trouble);

export const NOTICE_WORDS: Words<Notice> = {
  damaged({ subject, recovery, name, because }) {
    const what = `${SUBJECTS[subject]} ${DAMAGE[recovery]}. The bad file is kept.`;
    // It may be a person's own file, with a slip that they can mend.
    return recovery === 'restored' ? what : `${what}\n${name}: ${why(because)}.`;
  },
  missingButRestored: ({ subject }) =>
    `${SUBJECTS[subject]} was missing, and is back from a good copy.`,
  readFromSpare: ({ subject, because }) =>
    `${SUBJECTS[subject]} comes from a spare copy: ${why(because)}.`,
  unreadable: ({ subject, because }) =>
    `${SUBJECTS[subject]} could not be read: ${why(because)}. It is left as it is.`,
  folderUnreadable: ({ folder, because }) =>
    `The ${folder} folder could not be read: ${why(because)}.`,
  newerFileLeftAlone: ({ name }) => `${name} is from a newer Mini Golf 1000, and is left as it is.`,
  copySetAside: ({ subject, title, keptAs }) =>
    `${SUBJECTS[subject]}${title ? ` (${title})` : ''} had another copy, which differed. That one is kept in the game's folder as\n${keptAs}`,
  strayTakenIn: ({ name, keptAs }) =>
    `${name} was found in the game's folder. Anything that the game lacked is taken in, and the file is now\n${keptAs}`,
  strayLeftAlone: ({ name, because }) =>
    `${name} is in the game's folder, but was not taken in: ${why(because)}.`,
  roundForked: ({ course }) =>
    `Two copies of a round on ${course} were played on differently. Both are kept, under Album and cards.`,
  roundWentFurther: ({ course }) =>
    `Another copy of that round on ${course} had been played further. It is kept, under Album and cards.`,
  roundNotFiled: ({ because }) =>
    `A finished round is waiting to join the history: ${why(because)}.`,
  moreNotices: ({ count }) =>
    `${count} more files needed care too. Any that were moved are in the game's folder, in set-aside or damaged.`,
  serverStopped: () => 'The game has stopped. Start it again, and keep this tab open.',
  workerFailed: ({ reason }) => `A worker failed (${reason}). Trying again…`,
};
