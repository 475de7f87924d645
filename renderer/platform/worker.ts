import { doJob, type Job } from '../app/jobs.ts';
import { collectGarbage } from './collect-garbage.ts';

/** About a hole's worth, for a family. */
const JOBS_PER_COLLECTION = 12;
let jobsDone = 0;

addEventListener('message', ({ data }: MessageEvent<Job>) => {
  postMessage(doJob(data));
  if (++jobsDone % JOBS_PER_COLLECTION === 0) collectGarbage();
});
