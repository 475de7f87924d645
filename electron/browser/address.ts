import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import * as v from 'valibot';
import { readDocument } from '../../renderer/core/read-document.ts';
import { encode } from '../store/copies.ts';
import { realDisk } from '../store/disk.ts';
import { writeAtomically } from '../store/write-atomically.ts';

const HEADER = { format: 'minigolf-1000/address', version: 1 } as const;

const AddressSchema = v.object({
  format: v.literal(HEADER.format),
  version: v.literal(HEADER.version),
  port: v.pipe(v.number(), v.integer(), v.minValue(1024), v.maxValue(65_535)),
  secret: v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/)),
});

/** Where the browser version was served. Losing it costs nothing but a new address. */
export type Address = v.InferOutput<typeof AddressSchema>;

const ADDRESS_FILE = { ...HEADER, maxBytes: 2 ** 10, schema: AddressSchema };
const OWNER_ONLY = 0o600;

const pathIn = (home: string): string => join(home, 'address.json');

/** Port 0 asks the system for a free one. */
export const freshAddress = (): Address => ({
  ...HEADER,
  port: 0,
  secret: randomBytes(16).toString('hex'),
});

export async function recallAddress(home: string): Promise<Address | undefined> {
  const bytes = await realDisk.read(pathIn(home)).catch(() => new Uint8Array());
  const address = readDocument(ADDRESS_FILE, bytes);
  return address.ok ? address.value : undefined;
}

/** The game plays on a full or read-only disk too. */
export const rememberAddress = (home: string, address: Address): Promise<void> =>
  writeAtomically(pathIn(home), encode(ADDRESS_FILE, address), OWNER_ONLY).catch(() => undefined);
