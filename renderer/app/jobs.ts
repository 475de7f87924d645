import { readRounds } from '../album/keeping/gains.ts';
import { keepsake } from '../album/keepsake/keepsake.ts';
import { chooseBestStroke } from '../clubhouse/ending/best-stroke.ts';
import { gif } from '../clubhouse/replay/gif.ts';
import { EDITOR_JOBS } from '../editor/jobs.ts';
import type { Job, Jobs } from '../ui/effect.ts';
import type { Sports } from '../ui/sport.ts';
import { merged, SPORTS } from './sports.ts';

/** Apart from the features' list, so that a worker loads none of their screens. */
const JOBS: Jobs = {
  ...merged(Object.values(SPORTS).map(({ jobs }) => jobs)),
  ...EDITOR_JOBS,
  gif,
  chooseBestStroke,
  keepsake,
  readRounds,
};

/** What a worker does with each message. */
export const doJob = (job: Job): unknown =>
  (JOBS[job.type] as (job: Job, sports: Sports) => unknown)(job, SPORTS);
