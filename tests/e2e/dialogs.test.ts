import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { freshFolder, launchElectron } from './support/index.ts';
import { launchOnDesktop } from './support/launch-on-desktop.ts';
import { answerDialog, placeOf } from './support/native-windows.ts';
import { focusWindow } from './support/x11.ts';

const ROUND = join(import.meta.dirname, '../samples/v1/mini-golf-round.json');

test('the native Open dialog can be cancelled, and opens the round that is typed into it', async () => {
  const path = join(freshFolder(), 'our round.json');
  copyFileSync(ROUND, path);
  const game = await launchOnDesktop(freshFolder());
  const { pid } = game.child;

  await game.keyboard.press('Control+o');
  await answerDialog(pid, 'Open', 'Escape');
  await game.focus();

  await game.keyboard.press('Control+o');
  await focusWindow(pid, 'Open');
  await game.keyboard.press('Control+l');
  await game.keyboard.type(path);
  // The Open button wakes a moment after the last letter.
  const pressOpen = () => game.keyboard.press('Alt+o').then(() => placeOf(pid, 'Open'));
  await expect.poll(pressOpen).toBeNull();
  const { players } = JSON.parse(readFileSync(path, 'utf8'));
  expect(await game.hear(/^Scorecard|^Cannot|^Could not/)).toContain(players[0].name);
  expect(game.errors).toEqual([]);
});

test('a file is replaced only after Replace, whether or not its extension was typed', async () => {
  const folder = freshFolder();
  const path = join(folder, 'card.csv');
  // With one match alone, GTK would complete "card" to "card.csv", before or after our Enter.
  writeFileSync(join(folder, 'cards.csv'), 'other');
  const game = await launchOnDesktop(freshFolder());
  const { pid } = game.child;
  const request = { round: JSON.parse(readFileSync(ROUND, 'utf8')), format: 'csv', glyphs: {} };

  /** Types a name over an old card, lets `answer` meet the question, and gives what is there then. */
  async function exportAs(name, answer) {
    writeFileSync(path, 'old');
    const exported = game.page.evaluate((it) => bridge.exportCard(it), request);
    await focusWindow(pid, 'Save');
    await game.keyboard.press('Control+a');
    await game.keyboard.type(join(folder, name));
    await game.keyboard.press('Enter');
    await answer();
    return [(await exported).value?.path, readFileSync(path, 'utf8')];
  }
  const kept = [undefined, 'old'];
  const replaced = [path, expect.stringContaining('Par')];

  // The dialog knows nothing of card.csv, so the game asks. A second Enter must not say yes.
  expect(await exportAs('card', () => answerDialog(pid, 'Replace', 'Enter'))).toEqual(kept);
  expect(await exportAs('card', () => answerDialog(pid, 'Replace', 'Tab', 'Enter'))).toEqual(
    replaced,
  );

  // Here the dialog asks, in a window with no title, and the game must not ask again.
  expect(
    await exportAs('card.csv', async () => {
      await answerDialog(pid, '', 'Escape');
      await answerDialog(pid, 'Save', 'Escape');
    }),
  ).toEqual(kept);
  expect(await exportAs('card.csv', () => answerDialog(pid, '', 'Alt+r'))).toEqual(replaced);
  expect(readdirSync(folder)).toEqual(['card.csv', 'cards.csv']);
});

test('without a Documents folder, the dialogs start in the home folder', async () => {
  const game = await launchElectron(freshFolder());
  const starts = await game.app.evaluateHandle(({ app, dialog }) => {
    const paths = [];
    app.getPath = (name) => {
      throw new Error(`Failed to get '${name}' path`);
    };
    dialog.showOpenDialog = dialog.showSaveDialog = async (_, { defaultPath }) => {
      paths.push(defaultPath);
      return { canceled: true, filePath: '', filePaths: [] };
    };
    return paths;
  });
  const request = { round: JSON.parse(readFileSync(ROUND, 'utf8')), format: 'csv', glyphs: {} };
  expect(await game.page.evaluate(() => bridge.openFile())).toMatchObject({ ok: true });
  expect(await game.page.evaluate((it) => bridge.exportCard(it), request)).toMatchObject({
    ok: true,
  });
  const [open, save] = await starts.jsonValue();
  expect([open, join(save, '..')]).toEqual([homedir(), homedir()]);
});
