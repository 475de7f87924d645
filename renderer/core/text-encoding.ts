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
export function decodeText(bytes: Uint8Array): Result<string> {
  try {
    return ok(new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes));
  } catch {
    return fail('it is not UTF-8 or UTF-16 text');
  }
}

export const encodeText = (text: string): Uint8Array => new TextEncoder().encode(text);
