import * as v from 'valibot';
import { parseJson } from './parse-json.ts';
import { fail, ok, type Result } from './result.ts';

/** A kind of file: its `format`, the newest version we know, and its shape. */
export type DocumentKind<Value> = {
  readonly format: string;
  readonly version: number;
  readonly maxBytes: number;
  readonly schema: v.GenericSchema<unknown, Value>;
};

const HeaderSchema = v.object({ format: v.string(), version: v.number() });

/** `holes.2.pieces.0.box` as a person counts it: `hole 3, piece 1, box`. */
function describePath(issue: v.BaseIssue<unknown>): string {
  const parts: string[] = [];
  for (const { key } of issue.path ?? []) {
    const list = parts.at(-1) ?? '';
    if (typeof key !== 'number') parts.push(String(key));
    else if (/^[a-z]+s$/.test(list)) parts.splice(-1, 1, `${list.slice(0, -1)} ${key + 1}`);
    else parts.push(`item ${key + 1}`);
  }
  return parts.join(', ');
}

function describeProblem({ received, expected, message }: v.BaseIssue<unknown>): string {
  if (received === 'undefined') return 'is missing';
  if (expected === 'never') return 'is not a field of this file';
  if (!message.startsWith('Invalid ')) return message;
  const found = received.length > 30 ? `${received.slice(0, 30)}…` : received;
  return expected ? `should be ${expected}, not ${found}` : `cannot be ${found}`;
}

export function checkShape<Value>(
  schema: v.GenericSchema<unknown, Value>,
  data: unknown,
): Result<Value> {
  const parsed = v.safeParse(schema, data, { abortEarly: true });
  if (parsed.success) return ok(parsed.output);
  const [issue] = parsed.issues;
  return fail([describePath(issue), describeProblem(issue)].filter(Boolean).join(': '));
}

export const isNewerVersion = (kind: DocumentKind<unknown>, data: unknown): boolean =>
  v.is(HeaderSchema, data) && data.format === kind.format && data.version > kind.version;

function checkDocument<Value>(kind: DocumentKind<Value>, data: unknown): Result<Value> {
  if (!v.is(HeaderSchema, data))
    return fail(`it needs a "format" (${kind.format}) and a "version" that is a number`);
  if (data.format !== kind.format) return fail(`its format is not ${kind.format}`);
  if (isNewerVersion(kind, data)) {
    return fail(
      `it is version ${data.version}, from a newer Mini Golf 1000; this one reads version ${kind.version}`,
    );
  }
  return checkShape(kind.schema, data);
}

/** The one way in for a file, ours or a person's. A failure reads on from "NAME: ". */
export function readDocument<Value>(kind: DocumentKind<Value>, bytes: Uint8Array): Result<Value> {
  if (bytes.length > kind.maxBytes)
    return fail(`it is over the limit of ${kind.maxBytes / 2 ** 20} MB`);
  const json = parseJson(bytes);
  return json.ok ? checkDocument(kind, json.value) : json;
}
