import { sortedJson } from '../../renderer/core/layout.ts';
import { onceFor } from '../../renderer/core/remember.ts';
import type { Round } from '../../renderer/core/round.ts';

// Which of several copies of a round to keep. Even an undo adds to a round's actions.

const logOf = onceFor(({ startedAt, actions }: Round): string =>
  [startedAt, ...actions.map((action) => sortedJson(action)), ''].join('\n'),
);

const resultOf = ({ scores, turn }: Round): string =>
  `${turn === null} ${scores.flat().filter(Boolean)}`;

/** Whether `round` is `other`, or `other` played on. */
export const extendsRound = (round: Round, other: Round): boolean =>
  round === other ||
  (logOf(round).startsWith(logOf(other)) &&
    (round.actions.length > other.actions.length || resultOf(round) === resultOf(other)));

/** One for each way in which the round was played on. Of equals, the first stands. */
export function furthest<Copy extends { readonly value: Round }>(copies: readonly Copy[]): Copy[] {
  let kept: Copy[] = [];
  for (const copy of copies) {
    if (kept.some(({ value }) => extendsRound(value, copy.value))) continue;
    const behind = kept.find(({ value }) => extendsRound(copy.value, value));
    kept = behind ? kept.map((other) => (other === behind ? copy : other)) : [...kept, copy];
  }
  return kept;
}
