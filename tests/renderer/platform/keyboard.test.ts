import { describe, expect, test } from 'vitest';
import { topRoute } from '../../../renderer/ui/state.ts';
import { atTee } from '../app/rig.ts';

const screenOf = (rig) => topRoute(rig.app.state()).name;

describe.for([
  { key: 'Escape', leadsTo: 'pause' },
  { key: 'e', leadsTo: 'export' },
])('$key, after a native dialog', ({ key, leadsTo }) => {
  /** At the card. The key was being held as the dialog opened, and its release was never heard. */
  async function afterDialog() {
    const rig = await atTee();
    await rig.press('Escape');
    await rig.choose('Scorecard');
    rig.down({ key, repeat: true });
    rig.blur();
    rig.gate.send({ type: 'focus' });
    expect(screenOf(rig)).toBe('card');
    return rig;
  }

  test('acts when tapped, though the tap is marked as a repeat', async () => {
    const rig = await afterDialog();
    await rig.press({ key, repeat: true });
    expect(screenOf(rig)).toBe(leadsTo);
  });

  test('does nothing when it is still held from the dialog', async () => {
    const rig = await afterDialog();
    for (let repeat = 0; repeat < 3; repeat++) rig.down({ key, repeat: true });
    rig.up(key);
    expect(screenOf(rig)).toBe('card');
  });
});

test('a key that is held for just one repeat acts once', async () => {
  const rig = await atTee();
  for (const repeat of [false, true]) rig.down({ key: 'Escape', repeat });
  rig.up('Escape');
  expect(screenOf(rig)).toBe('pause');
});
