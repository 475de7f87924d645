import type { Causes, NoDetails, Words } from './words.ts';

/** The keys that lead to a field, from the top of its document. */
export type FieldPath = readonly (string | number)[];

type Place = { line: number; column: number };

/** Why some bytes or data are not the document that was wanted. */
export type ReadingProblem = Causes<{
  overLimit: { bytes: number };
  notText: NoDetails;
  empty: NoDetails;
  jsonCutShort: Place;
  /** `mistake` is the parser's name for it, such as `CommaExpected`. */
  jsonMistake: Place & { mistake: string };
  keyTwice: Place & { key: string };
  nestedTooDeeply: Place;
  noHeader: { format: string };
  otherFormat: { format: string; found: string };
  newerVersion: { found: number; known: number };
  fieldMissing: { path: FieldPath };
  fieldUnknown: { path: FieldPath };
  fieldWrong: { path: FieldPath; expected: string | null; found: string };
  /** `rule` is the message that the field's schema gives. */
  fieldBreaksRule: { path: FieldPath; rule: string };
}>;

/** `holes.2.pieces.0.box` as a person counts it: `hole 3, piece 1, box`. */
function inField(path: FieldPath, fault: string): string {
  const parts: string[] = [];
  for (const key of path) {
    const list = parts.at(-1) ?? '';
    if (typeof key !== 'number') parts.push(key);
    else if (/^[a-z]+s$/.test(list)) parts.splice(-1, 1, `${list.slice(0, -1)} ${key + 1}`);
    else parts.push(`item ${key + 1}`);
  }
  return [parts.join(', '), fault].filter(Boolean).join(': ');
}

const atPlace = ({ line, column }: Place, fault: string): string =>
  `line ${line}, column ${column}: ${fault}`;

const clipped = (text: string): string => (text.length > 30 ? `${text.slice(0, 30)}…` : text);

/** Each is a clause, to follow the file's name and a colon. */
export const READING_WORDS: Words<ReadingProblem> = {
  overLimit: ({ bytes }) => `it is over the limit of ${bytes / 2 ** 20} MB`,
  notText: () => 'it is not UTF-8 or UTF-16 text',
  empty: () => 'it is empty',
  jsonCutShort: (place) => atPlace(place, 'the file ends too soon'),
  jsonMistake: (place) => atPlace(place, place.mistake.replace(/\B[A-Z]/g, ' $&').toLowerCase()),
  keyTwice: (place) => atPlace(place, `"${clipped(place.key)}" is given twice`),
  nestedTooDeeply: (place) => atPlace(place, 'the brackets are nested too deeply'),
  noHeader: ({ format }) => `it needs a "format" (${format}) and a "version" that is a number`,
  otherFormat: ({ format, found }) =>
    found === 'minigolf-1000/scorecard'
      ? 'it is an exported scorecard, which holds only the scores, not the holes or the strokes'
      : `its format is not ${format} but "${clipped(found)}"`,
  newerVersion: ({ found, known }) =>
    `it is version ${found}, from a newer Mini Golf 1000; this one reads version ${known}`,
  fieldMissing: ({ path }) => inField(path, 'is missing'),
  fieldUnknown: ({ path }) => inField(path, 'is not a field of this file'),
  fieldWrong({ path, expected, found }) {
    const shown = clipped(found);
    return inField(path, expected ? `should be ${expected}, not ${shown}` : `cannot be ${shown}`);
  },
  fieldBreaksRule: ({ path, rule }) => inField(path, rule),
};
