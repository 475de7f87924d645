import type { OpenedFile, Service } from '../../core/bridge.ts';
import { ok } from '../../core/result.ts';
import { readFile } from '../input/files.ts';

/** Long enough for a browser that asks where to save before it reads the file. */
const DOWNLOAD_KEPT_MILLISECONDS = 600_000;

export function download({ name, bytes }: OpenedFile): void {
  const href = URL.createObjectURL(new Blob([new Uint8Array(bytes)]));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_KEPT_MILLISECONDS);
}

export function printHtml(html: string): void {
  // Last time's frame: not every browser says when its print window is done with one.
  document.querySelector('iframe')?.remove();
  const frame = Object.assign(document.createElement('iframe'), {
    className: 'unseen',
    srcdoc: html,
  });
  frame.sandbox.add('allow-same-origin', 'allow-modals');
  frame.addEventListener('load', () => frame.contentWindow?.print());
  document.body.append(frame);
}

export const chooseFile: Service['openFile'] = () =>
  new Promise((resolve) => {
    const input = Object.assign(document.createElement('input'), { type: 'file', accept: '.json' });
    const finish = (): void => resolve(input.files?.[0] ? readFile(input.files[0]) : ok(null));
    input.addEventListener('change', finish);
    input.addEventListener('cancel', finish);
    input.click();
  });
