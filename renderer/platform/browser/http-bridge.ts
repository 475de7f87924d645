import type { Bridge } from '../../core/bridge.ts';
import { fromWire, type Reply, serviceOver, type Transport, toWire } from '../../core/channels.ts';
import { chooseFile, download, printHtml } from './files.ts';
import { becomeOnlyTab } from './only-tab.ts';
import { answerWithoutServer } from './without-server.ts';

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
