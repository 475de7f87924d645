import { expect, test } from 'vitest';
import { readKey } from '../../../renderer/platform/input/keys.ts';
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
  ['Page Up', { key: 'PageUp', code: 'PageUp' }, 'up'],
  ['0', { key: '0', code: 'Digit0' }, undefined],
  ['Alt+Tab', { key: 'Tab', code: 'Tab', altKey: true }, undefined],
  ['Ctrl+5', { key: '5', code: 'Digit5', ctrlKey: true }, undefined],
  ['a held digit', { key: '9', code: 'Digit9', repeat: true }, undefined],
  ['a held Space', { key: ' ', code: 'Space', repeat: true }, undefined],
])('reads %s', ([, event, name]) => {
  expect(readKey(keyEvent(event))).toBe(name);
});
