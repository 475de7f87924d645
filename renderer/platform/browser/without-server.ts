import type { Service } from '../../core/bridge.ts';
import type { ServiceMethod } from '../../core/channels.ts';
import { explain } from '../../core/explain.ts';
import { type Failure, fail } from '../../core/result.ts';

const STOPPED = { cause: 'serverStopped' } as const;

type AnswerOf<Method extends ServiceMethod> = Awaited<ReturnType<Service[Method]>>;

/** An answer for every method that has no way to say that it failed. The notice says it for them. */
const EMPTY_ANSWERS: {
  [Method in Exclude<ServiceMethod, 'open'> as Failure extends AnswerOf<Method>
    ? never
    : Method]: AnswerOf<Method>;
} = {
  listHistory: { total: 0, cards: [] },
  playerStats: { rounds: 0, holesInOne: 0, best: null, average: null, recent: [] },
  courseRecords: [],
  takeNotices: [STOPPED],
};

/** A game in progress plays on when its server has gone, as it does when the disk is full. */
export function answerWithoutServer(method: ServiceMethod): unknown {
  if (method === 'open') throw new Error(explain(STOPPED));
  const answers: Partial<Record<ServiceMethod, unknown>> = EMPTY_ANSWERS;
  return answers[method] ?? fail(STOPPED);
}
