import type { Ports } from '../../ui/ports.ts';

/** Text is typed into an input that nobody sees, so dead keys, input methods and paste all work. */
export function createTextInput(
  input: HTMLInputElement,
  focusWhenClosed: HTMLElement,
  onTyped: (text: string) => void,
): Ports['editText'] {
  let isComposing = false;

  /** The game draws its caret at the end, so that is where the real one has to stay. */
  function keepCaretAtEnd(): void {
    const end = input.value.length;
    if (!isComposing && input.selectionStart !== end) input.setSelectionRange(end, end);
  }

  input.addEventListener('compositionstart', () => {
    isComposing = true;
  });
  input.addEventListener('compositionend', () => {
    isComposing = false;
  });
  input.addEventListener('input', () => onTyped(input.value));
  input.addEventListener('keydown', keepCaretAtEnd);
  input.addEventListener('keyup', keepCaretAtEnd);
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
    keepCaretAtEnd();
  };
}
