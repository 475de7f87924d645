import * as v from 'valibot';
import { COURSE_FILE } from '../../../holes/course.ts';
import type { OpenedFile } from '../../core/bridge.ts';
import { explain } from '../../core/explain.ts';
import { readDocument } from '../../core/read-document.ts';
import { verifyRound } from '../../core/replay.ts';
import type { Result } from '../../core/result.ts';
import { ROUND_FILE, type Round } from '../../core/round.ts';
import { parseJson } from '../../core/text-file.ts';
import { importCourse } from '../../editor/screens/import-course.ts';
import type { Game } from '../../ui/game.ts';
import { tell } from '../../ui/menus/dialog.ts';
import { cardScreen } from '../cards/card-screen.ts';

function readRound(game: Game, bytes: Uint8Array): Result<Round> {
  const round = readDocument(ROUND_FILE, bytes);
  if (!round.ok) return round;
  const verdict = verifyRound(round.value, game.sports[round.value.game].referee);
  return verdict.ok ? round : verdict;
}

/** A course whose format is left out is still told what a course needs. */
const LooksLikeACourse = v.union([
  v.object({ format: v.literal(COURSE_FILE.format) }),
  v.object({ format: v.optional(v.never()), holes: v.array(v.unknown()) }),
]);

function isCourse(bytes: Uint8Array): boolean {
  if (bytes.length > ROUND_FILE.maxBytes) return false;
  const json = parseJson(bytes);
  return json.ok && v.is(LooksLikeACourse, json.value);
}

/** A course joins the family's own. A round is only a visitor: the history does not change. */
export function openFile(game: Game, { name, bytes }: OpenedFile): void {
  function whenRead<Value>(read: Result<Value>, then: (value: Value) => void): void {
    if (read.ok) then(read.value);
    else tell(game, `Cannot open ${name}: ${explain(read.problem)}.`);
  }
  if (isCourse(bytes))
    whenRead(readDocument(COURSE_FILE, bytes), (course) => importCourse(game, course));
  else whenRead(readRound(game, bytes), (round) => game.open(cardScreen(game, round)));
}

export function chooseFile(game: Game): void {
  void game.ports.bridge.openFile().then((chosen) => {
    if (!chosen.ok) tell(game, explain(chosen.problem));
    else if (chosen.value) openFile(game, chosen.value);
  });
}
