import { doJob, type Job } from '../workshop/jobs.ts';

addEventListener('message', ({ data }: MessageEvent<Job>) => postMessage(doJob(data)));
