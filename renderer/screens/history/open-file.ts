import type { OpenedFile } from '../../../electron/contract/bridge.ts';
import { readDocument } from '../../../electron/contract/read-document.ts';
import type { Result } from '../../../electron/contract/result.ts';
import { ROUND_FILE, type Round } from '../../../electron/contract/round.ts';
import { verifyRound } from '../../match/verify-round.ts';
import { cardScreen } from '../round/card-screen.ts';
import type { Game } from '../shell/game.ts';
import { tell } from '../widgets/dialog.ts';

function readRound(game: Game, bytes: Uint8Array): Result<Round> {
  const round = readDocument(ROUND_FILE, bytes);
  if (!round.ok) return round;
  const verdict = verifyRound(round.value, game.sports[round.value.game].referee);
  return verdict.ok ? round : verdict;
}

/** Shows a round from a file. It is only a visitor: the history does not change. */
export function openFile(game: Game, { name, bytes }: OpenedFile): void {
  const round = readRound(game, bytes);
  if (round.ok) game.open(cardScreen(game, round.value));
  else tell(game, `Cannot open ${name}: ${round.message}.`);
}

export function chooseFile(game: Game): void {
  void game.ports.bridge.openFile().then((chosen) => {
    if (!chosen.ok) tell(game, chosen.message);
    else if (chosen.value) openFile(game, chosen.value);
  });
}
