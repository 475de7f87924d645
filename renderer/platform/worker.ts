import { doJob } from '../app/jobs.ts';
import type { Job } from '../ui/effect.ts';

addEventListener('message', ({ data }: MessageEvent<Job>) => postMessage(doJob(data)));
