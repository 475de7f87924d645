import type { Outing } from '../../renderer/core/history.ts';
import type { Digest, Part } from './digest.ts';

export const outingOf = ({ id, course, startedAt }: Digest, part: Part): Outing => ({
  roundId: id,
  course,
  startedAt,
  holes: part.played,
  total: part.total,
  toPar: part.toPar,
});
