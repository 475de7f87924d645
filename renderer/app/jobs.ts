import { gif } from '../clubhouse/replay/gif.ts';
import { EDITOR_JOBS } from '../editor/jobs.ts';
import { MINIGOLF_JOBS } from '../minigolf/jobs.ts';
import type { Job, Jobs } from '../ui/effect.ts';
import type { Sports } from '../ui/sport.ts';
import { SPORTS } from './sports.ts';

const JOBS: Jobs = { ...MINIGOLF_JOBS, ...EDITOR_JOBS, gif };

/** What a worker does with each message. */
export const doJob = (job: Job): unknown =>
  (JOBS[job.type] as (job: Job, sports: Sports) => unknown)(job, SPORTS);
