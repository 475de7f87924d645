import { printParseErrorCode, visit } from 'jsonc-parser';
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

/** Far deeper than any file of ours, and far short of overflowing the parser's stack. */
const DEEPEST = 64;

/** Stops the parser, which would otherwise carry on past a mistake. */
class Mistake {
  constructor(readonly problem: ReadingProblem) {}
}

/** The parser counts from 0, and a person from 1. */
const placeAt = (line: number, column: number) => ({ line: line + 1, column: column + 1 });

/** A list or an object that is still being read. An object's nth key goes with its nth value. */
type Unclosed = { readonly values: unknown[]; readonly keys: Set<string> };

/** The parser's own `parse` keeps the last of two equal keys, and takes `__proto__` for a prototype. */
function valueIn(text: string): unknown {
  const outer: Unclosed[] = [];
  let inner: Unclosed = { values: [], keys: new Set() };

  function begin(_offset: number, _length: number, line: number, column: number): void {
    if (outer.push(inner) > DEEPEST)
      throw new Mistake({ cause: 'nestedTooDeeply', ...placeAt(line, column) });
    inner = { values: [], keys: new Set() };
  }

  function end(value: unknown): void {
    inner = outer.pop() as Unclosed;
    inner.values.push(value);
  }

  visit(
    text,
    {
      onArrayBegin: begin,
      onObjectBegin: begin,
      onArrayEnd: () => end(inner.values),
      onObjectEnd: () =>
        end(Object.fromEntries([...inner.keys].map((key, index) => [key, inner.values[index]]))),
      onObjectProperty(key, _offset, _length, line, column) {
        if (inner.keys.has(key))
          throw new Mistake({ cause: 'keyTwice', key, ...placeAt(line, column) });
        inner.keys.add(key);
      },
      // A string is copied, or a name that was kept would keep its whole file's text in memory.
      onLiteralValue: (value) =>
        void inner.values.push(typeof value === 'string' ? [...value].join('') : value),
      onError(error, offset, _length, line, column) {
        const place = placeAt(line, column);
        throw new Mistake(
          offset >= text.trimEnd().length
            ? { cause: 'jsonCutShort', ...place }
            : { cause: 'jsonMistake', ...place, mistake: printParseErrorCode(error) },
        );
      },
    },
    { allowTrailingComma: true },
  );
  return inner.values[0];
}

/** JSON as people write it, with comments and trailing commas. */
export function parseJson(bytes: Uint8Array): Result<unknown, ReadingProblem> {
  const text = decodeText(bytes);
  if (!text.ok) return text;
  if (/^[\s\0]*$/.test(text.value)) return fail({ cause: 'empty' });
  try {
    return ok(valueIn(text.value));
  } catch (error) {
    if (error instanceof Mistake) return fail(error.problem);
    throw error;
  }
}
