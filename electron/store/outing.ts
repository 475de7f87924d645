import type { PlayerResult } from '../../renderer/core/history.ts';
import type { Digest, Part } from './digest.ts';

export const playerResult = ({ id, course, startedAt }: Digest, part: Part): PlayerResult => ({
  roundId: id,
  course,
  startedAt,
  holes: part.played,
  total: part.total,
  toPar: part.toPar,
});
