import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { family, freshFolder, launchBrowser, launchElectron, SHELLS } from './support/index.ts';
import { coloursOf, differences } from './support/pictures.ts';

/** A replay shows its keys above this row, where a GIF has the hole's name. */
const BOARD_TOP = 16;

const board = (picture) => picture.slice(BOARD_TOP);

async function pictureAtRest(game) {
  await game.peek(() => void hurryUntil(() => false));
  await expect.poll(game.isStill).toBe(true);
  await game.hurryUntil(() => true);
  return game.picture();
}

/** From a card: the end of the last stroke at full speed, then the start of each, last to first. */
async function watch(game, strokes) {
  const us = family(game);
  expect(await us.choose('Watch')).toMatch(/^Replay/);
  await us.press('ArrowUp', 'ArrowUp', 'ArrowUp');
  const pictures = [await pictureAtRest(game)];
  await us.press('.');
  for (let stroke = 1; stroke < strokes; stroke++) {
    await us.press('ArrowLeft');
    pictures.push(await game.picture());
  }
  await us.answerTo('Escape');
  return pictures;
}

/** Runs in the page, so that the GIF is read by Chromium and by no code of ours. */
async function decodeGif(base64) {
  const data = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const decoder = new ImageDecoder({ type: 'image/gif', data });
  await Promise.all([decoder.tracks.ready, decoder.completed]);
  const { frameCount, repetitionCount } = decoder.tracks.selectedTrack;
  const frames = [];
  for (let frameIndex = 0; frameIndex < frameCount; frameIndex++) {
    const { image } = await decoder.decode({ frameIndex });
    const size = { width: image.displayWidth, height: image.displayHeight };
    const canvas = Object.assign(document.createElement('canvas'), size);
    canvas.getContext('2d').drawImage(image, 0, 0);
    frames.push(canvas.toDataURL().split(',')[1]);
    image.close();
  }
  return { frames, loops: repetitionCount === Number.POSITIVE_INFINITY };
}

test('a round saved in Electron plays back the same in the browser, from another folder', async () => {
  const path = join(freshFolder(), 'round.json');
  const here = await launchElectron(freshFolder());
  const us = family(here);
  let strokes = 0;
  await us.startRound({ players: ['Ann'], holes: 3 });
  for (; await us.nextTurn(); strokes++) await us.playAsCaddieSays();
  const [totals] = /^Scorecard\. Ann: .* to par/.exec(await us.skipToCard());
  await us.exportAs('Round to replay', path);
  const original = await watch(here, strokes);
  expect(new Set(original.map(String)).size).toBe(strokes);
  await here.close();

  const otherHome = freshFolder();
  const there = await launchBrowser(otherHome);
  const them = family(there);
  await them.choose('Album and cards');
  await them.find('Open a');
  await there.openFrom(path, () => them.press('Enter'));
  expect(await there.hear(/^Scorecard|^Cannot/)).toContain(totals);
  const copy = await watch(there, strokes);
  expect(copy.flatMap((picture, index) => differences(picture, original[index]))).toEqual([]);
  const kept = readdirSync(otherHome, { recursive: true }).filter(
    (name) => name !== 'address.json',
  );
  expect(kept.join()).not.toContain('.json');
});

describe.for(SHELLS)('in $shell', ({ launch }) => {
  test('a stroke is saved as a looping GIF that ends as its replay does', async () => {
    const path = join(freshFolder(), 'stroke.gif');
    const game = await launch(freshFolder());
    const us = family(game);
    await us.play(await us.startRound({ players: ['민준'] }), { angle: 60, power: 4 });
    await us.answerTo('r', /^Replay/);
    const end = await pictureAtRest(game);
    expect(await game.saveAs(path, () => us.press('g'))).toMatch(/^민준.*\.gif$/);
    await game.hear(/^Saved as|^Sent to your browser/);

    const { frames, loops } = await game.page.evaluate(decodeGif, readFileSync(path, 'base64'));
    expect(loops).toBe(true);
    expect(new Set(frames).size).toBeGreaterThan(20);
    const last = coloursOf(Buffer.from(frames.at(-1), 'base64'), [2, 2]);
    expect(differences(board(end), board(last))).toEqual([]);
  });
});
