import type { Intent } from '../../ui/intent.ts';
import type { Ports } from '../../ui/ports.ts';
import { namesOf } from './keys.ts';

/** Text is typed into an input that nobody sees, so dead keys, input methods and paste all work. */
export function createTextInput(
  input: HTMLInputElement,
  focusWhenClosed: HTMLElement,
  send: (intent: Intent) => void,
): Ports['editText'] {
  let isComposing = false;

  /** The game draws a caret at the end, or all of the text selected, so nothing else may be. */
  function settleSelection(): void {
    if (isComposing) return;
    const end = input.value.length;
    const isAll = end > 0 && input.selectionStart === 0 && input.selectionEnd === end;
    if (!isAll && input.selectionStart !== end) input.setSelectionRange(end, end);
    send({ type: 'select', isAll });
  }

  input.addEventListener('compositionstart', () => {
    isComposing = true;
  });
  input.addEventListener('compositionend', () => {
    isComposing = false;
  });
  input.addEventListener('input', () => send({ type: 'write', text: input.value }));
  input.addEventListener('keydown', (event) => {
    // On macOS, Electron has this shortcut only through a menu.
    if (namesOf(event).includes('selectAll')) {
      event.preventDefault();
      input.select();
    }
    settleSelection();
  });
  input.addEventListener('keyup', settleSelection);
  input.addEventListener('blur', () => {
    if (!input.hidden) input.focus();
  });

  return (text) => {
    input.hidden = text === null;
    if (text === null) {
      focusWhenClosed.focus();
      return;
    }
    // Setting the value, even to itself, would break off a composition.
    if (input.value !== text) {
      input.value = text;
      isComposing = false;
    }
    input.focus();
    if (!isComposing) input.setSelectionRange(text.length, text.length);
  };
}
