import { doJob, type Job } from '../minigolf/jobs.ts';

addEventListener('message', ({ data }: MessageEvent<Job>) => postMessage(doJob(data)));
