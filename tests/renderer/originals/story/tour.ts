import { readingPage } from './reader.ts';

/** Every page of the story, and each toy at rest and in play. */
export async function tourStory(onPicture) {
  const rig = await readingPage();
  const look = (name) => onPicture(`story ${name}`, rig.pixels);
  for (const name of ['drive', 'magazine', 'craze', 'screens', 'page up', 'for ever']) {
    rig.tick(200);
    look(name);
    await rig.press('ArrowRight');
  }
  for (const [name, presses] of [
    ['stamp', 1],
    ['bounce', 5],
    ['point', 2],
  ]) {
    look(name);
    await rig.press('Enter', ...Array(presses).fill('Enter'));
    look(`${name} in play`);
    await rig.press('Tab');
  }
}
