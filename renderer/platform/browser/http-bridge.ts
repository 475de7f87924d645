import type { Bridge, Service } from '../../core/bridge.ts';
import {
  fromWire,
  type Reply,
  type ServiceMethod,
  serviceOver,
  type Transport,
  toWire,
} from '../../core/channels.ts';
import { explain } from '../../core/explain.ts';
import { type Failure, fail } from '../../core/result.ts';
import { showObstacle } from '../page.ts';
import { chooseFile, download, printHtml } from './files.ts';

const STOPPED = { cause: 'serverStopped' } as const;

type AnswerOf<Method extends ServiceMethod> = Awaited<ReturnType<Service[Method]>>;

/** For each method that cannot return a failure. `takeNotices` tells the player why it is empty. */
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
function answerWithoutServer(method: ServiceMethod): unknown {
  if (method === 'open') throw new Error(explain(STOPPED));
  const answers: Partial<Record<ServiceMethod, unknown>> = EMPTY_ANSWERS;
  return answers[method] ?? fail(STOPPED);
}

/** Two tabs would save over each other, so a second one waits until the first is closed. */
async function becomeOnlyTab(): Promise<void> {
  const { held = [] } = await navigator.locks.query();
  if (held.length > 0)
    showObstacle('The game is open in another tab. Close that one to play here.');
  await new Promise<void>((granted) => {
    navigator.locks.request('game', () => {
      granted();
      // Never settles, so the lock is held for as long as the tab lives.
      return new Promise(() => undefined);
    });
  });
  showObstacle('');
}

const post: Transport = async (method, payload) => {
  const body = toWire(payload);
  const answer = await fetch(method, { method: 'POST', body })
    .then(async (response) => ({ isOk: response.ok, text: await response.text() }))
    .catch(() => undefined);
  if (!answer) return answerWithoutServer(method);
  if (!answer.isOk) throw new Error(answer.text);
  const reply = fromWire(answer.text) as Reply;
  if (reply.download) download(reply.download);
  if (reply.htmlToPrint) printHtml(reply.htmlToPrint);
  return reply.result;
};

/** Requests can overtake each other, and an older save must never land on a newer one. */
function oneAtATime(send: Transport): Transport {
  let latest: Promise<unknown> = Promise.resolve();
  return (method, payload) => {
    const sendNow = (): Promise<unknown> => send(method, payload);
    latest = latest.then(sendNow, sendNow);
    return latest;
  };
}

/** The bridge in a browser, where the fallback's server stands in for the main process. */
export async function connectToServer(): Promise<Bridge> {
  await becomeOnlyTab();
  return {
    ...serviceOver(oneAtATime(post)),
    openFile: chooseFile,
    toggleFullScreen() {
      if (document.fullscreenElement) document.exitFullscreen();
      else document.documentElement.requestFullscreen();
    },
    onMenu() {
      // A browser has no menu of ours.
    },
  };
}
