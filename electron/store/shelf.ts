import type { Subject } from '../../renderer/core/problems/notices.ts';
import type { DocumentKind } from '../../renderer/core/read-document.ts';
import type { Disk } from './disk.ts';
import type { Notices } from './notices.ts';
import type { Queue } from './queue.ts';

/** What all the files of one data folder share. */
export type StoreContext = {
  readonly home: string;
  readonly disk: Disk;
  readonly notices: Notices;
  readonly inTurn: Queue;
};

export type StoredKind<Value> = DocumentKind<Value> & {
  /** What a notice about it is said to concern. */
  readonly subject: Subject;
  /** It can be worked out again from other files, so it needs no spare copy. */
  readonly isDerived?: boolean;
};
