import { READING_WORDS, type ReadingProblem } from './reading.ts';
import { type Causes, inWords, type NoDetails, type Words } from './words.ts';

/** What stopped some work on a file. */
export type FileTrouble =
  | ReadingProblem
  | Causes<{
      diskFull: NoDetails;
      permissionRefused: NoDetails;
      diskReadOnly: NoDetails;
      fileInUse: NoDetails;
      fileNotThere: NoDetails;
      fileInTheWay: NoDetails;
      folderInTheWay: NoDetails;
      fileNameTooLong: NoDetails;
      fileTooBig: NoDetails;
      fileIsNewer: NoDetails;
      roundNotStorable: NoDetails;
      /** A system error that has no cause of its own, by its code. */
      diskError: { code: string };
      unforeseen: { message: string };
    }>;

/** Each is a clause, to follow a colon. */
export const TROUBLE_WORDS: Words<FileTrouble> = {
  ...READING_WORDS,
  diskFull: () => 'the disk is full',
  permissionRefused: () => 'permission was refused',
  diskReadOnly: () => 'the disk is read-only',
  fileInUse: () => 'the file is in use',
  fileNotThere: () => 'the file or folder is not there',
  fileInTheWay: () => 'a file is in the way of a folder',
  folderInTheWay: () => 'a folder has that name',
  fileNameTooLong: () => 'the name is too long',
  fileTooBig: () => 'it is too big',
  fileIsNewer: () => 'the file is from a newer Mini Golf 1000',
  roundNotStorable: () => 'the round needs an id and a start time',
  diskError: ({ code }) => `the disk reported ${code}`,
  unforeseen: ({ message }) => message,
};

/** What could not be done. */
export type FailedTask = Causes<{
  cannotSave: NoDetails;
  cannotOpenRound: NoDetails;
  cannotReadHistory: NoDetails;
  cannotSaveFile: NoDetails;
  cannotOpenFile: NoDetails;
  cannotMakePdf: NoDetails;
  cannotRead: { path: string };
  cannotReadCourse: { path: string; names: string };
  cannotWrite: { path: string };
}>;

export type StorageProblem =
  | (FailedTask & { readonly because: FileTrouble })
  | Causes<{
      roundGone: NoDetails;
      savedFileGone: NoDetails;
      savingStalled: NoDetails;
      folderInUse: { home: string };
    }>;

const couldNot = (task: string, because: FileTrouble): string =>
  `Could not ${task}: ${inWords(TROUBLE_WORDS, because)}.`;

export const STORAGE_WORDS: Words<StorageProblem> = {
  cannotSave: ({ because }) => couldNot('save', because),
  cannotOpenRound: ({ because }) => couldNot('open that round', because),
  cannotReadHistory: ({ because }) => couldNot('read the history', because),
  cannotSaveFile: ({ because }) => couldNot('save the file', because),
  cannotOpenFile: ({ because }) => couldNot('open the file', because),
  cannotMakePdf: ({ because }) => couldNot('make the PDF', because),
  cannotRead: ({ path, because }) => couldNot(`read ${path}`, because),
  cannotReadCourse: ({ path, names, because }) =>
    couldNot(`read the course ${path} (give ${names} or a course file)`, because),
  cannotWrite: ({ path, because }) => couldNot(`write ${path}`, because),
  savingStalled: () => 'Saving is taking a long time.',
  roundGone: () => 'That round can no longer be opened.',
  savedFileGone: () => 'The file is no longer where it was saved. It has been moved or deleted.',
  folderInUse: ({ home }) =>
    `Mini Golf 1000 is already running with the rounds in ${home}. Close that one first.`,
};
