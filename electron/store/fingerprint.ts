import { createHash } from 'node:crypto';

export const fingerprint = (data: string | Uint8Array): string =>
  createHash('sha256').update(data).digest('hex').slice(0, 12);

/** JSON that is the same however a file ordered its fields, less any that are `ignored`. */
export const sortedJson = (value: unknown, ignored: readonly string[] = []): string =>
  JSON.stringify(value, (field, part: unknown) => {
    if (ignored.includes(field)) return undefined;
    if (typeof part !== 'object' || part === null || Array.isArray(part)) return part;
    return Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)));
  });
