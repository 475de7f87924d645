import { type ParseError, parse, printParseErrorCode } from 'jsonc-parser';
import { fail, ok, type Result } from './result.ts';
import { decodeText } from './text-encoding.ts';

/** JSON.parse words its errors differently in each engine, and not always with a place. */
function locateMistake(text: string): string {
  const errors: ParseError[] = [];
  try {
    parse(text, errors, { disallowComments: true });
  } catch {
    // Brackets nested deeply enough overflow the stack; the errors found before that still count.
  }
  const [first] = errors;
  if (!first) return 'it is not JSON';
  const lines = text.slice(0, first.offset).split(/\r\n|\r|\n/);
  const cause =
    first.offset >= text.trimEnd().length
      ? 'the file ends too soon'
      : printParseErrorCode(first.error)
          .replace(/\B[A-Z]/g, ' $&')
          .toLowerCase();
  return `line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}: ${cause}`;
}

export function parseJson(bytes: Uint8Array): Result<unknown> {
  const text = decodeText(bytes);
  if (!text.ok) return text;
  if (/^[\s\0]*$/.test(text.value)) return fail('it is empty');
  try {
    return ok(JSON.parse(text.value));
  } catch {
    return fail(locateMistake(text.value));
  }
}
