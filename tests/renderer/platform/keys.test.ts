import { expect, test } from 'vitest';
import { meaningOf } from '../../../renderer/platform/input/key-map.ts';
import { namesOf } from '../../../renderer/platform/input/keys.ts';
import { keyEvent } from '../app/rig.ts';

test.for([
  ['the top row', { key: '5', code: 'Digit5' }, 5],
  ["AZERTY's digit row", { key: 'é', code: 'Digit2' }, 2],
  ["AZERTY's digit row with Shift", { key: '9', code: 'Digit9', shiftKey: true }, 9],
  ["AZERTY's Ctrl+Z", { key: 'z', code: 'KeyW', ctrlKey: true }, 'undo'],
  ["AZERTY's Ctrl+W, where QWERTY has Z", { key: 'w', code: 'KeyZ', ctrlKey: true }, undefined],
  ["AZERTY's M", { key: 'm', code: 'Semicolon' }, 'm'],
  ["AZERTY's key where the comma is", { key: ';', code: 'Comma' }, 'comma'],
  ['Cmd+Z', { key: 'z', code: 'KeyZ', metaKey: true }, 'undo'],
  ['Ctrl+Z in Russian', { key: 'я', code: 'KeyZ', ctrlKey: true }, 'undo'],
  ['C in Greek', { key: 'ψ', code: 'KeyC' }, 'c'],
  ['the keypad with Num Lock on', { key: '4', code: 'Numpad4' }, 4],
  ['the keypad with Num Lock off', { key: 'ArrowLeft', code: 'Numpad4' }, 'left'],
  ["the keypad's middle with Num Lock off", { key: 'Clear', code: 'Numpad5' }, undefined],
  ["the keypad's Enter", { key: 'Enter', code: 'NumpadEnter' }, 'enter'],
  ['Caps Lock', { key: 'C', code: 'KeyC' }, 'c'],
  ['Ctrl+Z with Caps Lock', { key: 'Z', code: 'KeyZ', ctrlKey: true }, 'undo'],
  ['a dead key', { key: 'Dead', code: 'BracketLeft' }, undefined],
  ['Space after a dead key', { key: '^', code: 'Space' }, 'space'],
  ['Page Up', { key: 'PageUp', code: 'PageUp' }, 'pageUp'],
  ['0', { key: '0', code: 'Digit0' }, undefined],
  ['Alt+Tab', { key: 'Tab', code: 'Tab', altKey: true }, undefined],
  ['Ctrl+5', { key: '5', code: 'Digit5', ctrlKey: true }, undefined],
  ['Cmd+A', { key: 'a', code: 'KeyA', metaKey: true }, 'selectAll'],
])('reads %s', ([, event, name]) => {
  expect(namesOf(keyEvent(event))[0]).toBe(name);
});

const ANTICLOCKWISE = { type: 'nudge', step: -1 };
const CLOCKWISE = { type: 'nudge', step: 1 };
const KEYS = { type: 'keys' };
const SHIFT = { shiftKey: true };
const HELD = { repeat: true };
const seek = (initial) => ({ type: 'seek', initial, otherwise: expect.anything() });

test.for([
  ["Dvorak's comma", 'aim', ',', 'KeyW', ANTICLOCKWISE],
  ["Dvorak's full stop", 'aim', '.', 'KeyE', CLOCKWISE],
  ["Dvorak's full stop", 'replay', '.', 'KeyE', CLOCKWISE],
  ["Dvorak's full stop", 'editor', '.', 'KeyE', { type: 'next', step: 1 }],
  ["Dvorak's W, in the comma's place", 'aim', 'w', 'Comma', ANTICLOCKWISE],
  ["Dvorak's W, in the comma's place", 'menu', 'w', 'Comma', seek('w')],
  ["AZERTY's comma", 'aim', ',', 'KeyM', ANTICLOCKWISE],
  ["AZERTY's full stop, in the comma's place", 'aim', '.', 'Comma', CLOCKWISE, SHIFT],
  ["AZERTY's colon, in the full stop's place", 'aim', ':', 'Period', CLOCKWISE],
  ["Bépo's H, in the full stop's place", 'aim', 'h', 'Period', KEYS],
  ["Bépo's H, held", 'aim', 'h', 'Period', undefined, HELD],
  ["Bépo's G, in the comma's place", 'replay', 'g', 'Comma', { type: 'saveGif' }],
  ["Bépo's G, in the comma's place", 'aim', 'g', 'Comma', ANTICLOCKWISE],
  ["Thai's tone mark on H", 'menu', '\u0e49', 'KeyH', KEYS],
  ["Hindi's vowel sign on E", 'round', '\u093e', 'KeyE', { type: 'export' }],
  ["Russian's full stop", 'aim', '.', 'Slash', CLOCKWISE],
  ["Russian's letter in the comma's place", 'aim', 'б', 'Comma', ANTICLOCKWISE],
  ["Russian's М", 'menu', 'м', 'KeyV', seek('м')],
  ['a held comma', 'aim', ',', 'Comma', ANTICLOCKWISE, HELD],
  ['a held digit', 'aim', '9', 'Digit9', undefined, HELD],
  ['a held Space', 'round', ' ', 'Space', undefined, HELD],
  ['Page Up', 'aim', 'PageUp', 'PageUp', { type: 'turnAim', way: 'up', isFine: false }],
  ['Page Up', 'round', 'PageUp', 'PageUp', { type: 'move', way: 'up', isFine: false }],
  ['Page Up, held', 'menu', 'PageUp', 'PageUp', { type: 'page', step: -1 }, HELD],
  ['Home', 'text', 'Home', 'Home', undefined],
])('%s, with %s controls', ([, controls, key, code, intent, more]) => {
  expect(meaningOf(controls, keyEvent({ key, code, ...more }))?.intent).toEqual(intent);
});
