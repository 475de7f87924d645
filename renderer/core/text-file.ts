import { type ParseError, parse, printParseErrorCode } from 'jsonc-parser';
import type { ReadingProblem } from './problems/reading.ts';
import { fail, ok, type Result } from './result.ts';

// Every runtime has these two, but the language's own types leave them out.
declare const TextDecoder: new (
  encoding: string,
  options: { fatal: boolean },
) => { decode(bytes: Uint8Array): string };
declare const TextEncoder: new () => { encode(text: string): Uint8Array };

/** Our files start with an ASCII character, so UTF-16 shows itself even without a BOM. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return 'utf-8';
}

/** Text as editors save it: UTF-8 or UTF-16, with a BOM or without. */
export function decodeText(bytes: Uint8Array): Result<string, ReadingProblem> {
  try {
    return ok(new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes));
  } catch {
    return fail({ cause: 'notText' });
  }
}

export const encodeText = (text: string): Uint8Array => new TextEncoder().encode(text);

/** JSON.parse words its errors differently in each engine, and not always with a place. */
function locateMistake(text: string): ReadingProblem {
  const errors: ParseError[] = [];
  try {
    parse(text, errors, { disallowComments: true });
  } catch {
    // Brackets nested deeply enough overflow the stack; the errors found before that still count.
  }
  const [first] = errors;
  if (!first) return { cause: 'notJson' };
  const lines = text.slice(0, first.offset).split(/\r\n|\r|\n/);
  const place = { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
  return first.offset >= text.trimEnd().length
    ? { cause: 'jsonCutShort', ...place }
    : { cause: 'jsonMistake', ...place, mistake: printParseErrorCode(first.error) };
}

export function parseJson(bytes: Uint8Array): Result<unknown, ReadingProblem> {
  const text = decodeText(bytes);
  if (!text.ok) return text;
  if (/^[\s\0]*$/.test(text.value)) return fail({ cause: 'empty' });
  try {
    return ok(JSON.parse(text.value));
  } catch {
    return fail(locateMistake(text.value));
  }
}
