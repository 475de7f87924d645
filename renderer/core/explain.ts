import { EDITING_WORDS } from './problems/editing.ts';
import { NAME_WORDS } from './problems/names.ts';
import { NOTICE_WORDS } from './problems/notices.ts';
import { PLAY_WORDS } from './problems/play.ts';
import { SHELL_WORDS } from './problems/shell.ts';
import { STORAGE_WORDS } from './problems/storage.ts';
import { inWords, type Words } from './problems/words.ts';
import type { Problem } from './result.ts';

const WORDS: Words<Problem> = {
  ...EDITING_WORDS,
  ...NAME_WORDS,
  ...NOTICE_WORDS,
  ...PLAY_WORDS,
  ...SHELL_WORDS,
  ...STORAGE_WORDS,
};

/** A problem in words for a person. Each subject's causes and words are a file in `problems/`. */
export const explain = (problem: Problem): string => inWords(WORDS, problem);
