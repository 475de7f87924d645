import { createHash } from 'node:crypto';

export const fingerprint = (data: string | Uint8Array): string =>
  createHash('sha256').update(data).digest('hex').slice(0, 12);
