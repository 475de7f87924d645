import { type Honour, holeKey } from '../../core/honours.ts';
import { judgeTake, type Referee, type Take } from '../../core/referee.ts';
import { type Replay, takesIn } from '../../core/replay.ts';
import { playerAt, type Round } from '../../core/round.ts';
import { albumIdAt, isShippedSource } from '../../core/stars.ts';
import { sharesScore } from '../../core/ways-to-play.ts';

/** Numbered courses are left out, as there is no end to their holes. */
const hasHonours = ({ source, mode }: Round): boolean =>
  (isShippedSource(source) || source?.startsWith('own:') === true) && !sharesScore(mode);

/** Holed by its player's own strokes, with no other ball in the story. */
function isOwnWork(takes: readonly Take[], seat: number, referee: Referee): boolean {
  const last = takes.findLast(({ turn }) => turn.seat === seat);
  const isKnock = (take: Take): boolean =>
    take.round.mode === 'knocks' &&
    (judgeTake(referee, take).knocked ?? []).some(
      (ball) => ball.seat === seat || take.turn.seat === seat,
    );
  return last !== undefined && judgeTake(referee, last).ending === 'holed' && !takes.some(isKnock);
}

/** The best score on each hole of a round that could hold it. In a tie, whoever holed out first. */
export function honoursIn(
  replay: Replay,
  referee: Referee,
  { round, time }: Pick<Honour, 'round' | 'time'>,
): [key: string, honour: Honour][] {
  const { moments, undone, end } = replay;
  if (!hasHonours(end)) return [];
  const allTakes = takesIn(replay);
  return end.course.holes.flatMap(({ par }, hole): [string, Honour][] => {
    const here = moments.filter(({ before }) => before.turn?.hole === hole);
    const takes = allTakes.filter(({ turn }) => turn.hole === hole);
    const holedAt = (seat: number): number => takes.findLastIndex(({ turn }) => turn.seat === seat);
    const best = end.scores
      .flatMap((row, seat) => {
        const [id, score] = [albumIdAt(end, seat), row[hole]];
        return id && score ? { id, seat, score } : [];
      })
      .filter(({ seat }) => !undone.some((turn) => turn.seat === seat && turn.hole === hole))
      .sort((a, b) => a.score - b.score || holedAt(a.seat) - holedAt(b.seat))
      .find(({ seat }) => isOwnWork(takes, seat, referee));
    if (!best) return [];

    const { id, seat, score } = best;
    const { name, badge, colour } = playerAt(end, seat);
    const { game, rules, house, seed } = end;
    const hadCaddie = here.some(
      ({ before, action }) => action.type === 'caddie' && before.turn?.seat === seat,
    );
    const strokes = takes
      .filter(({ turn }) => turn.seat === seat)
      .map(({ round: before, turn: { strokes, ball }, stroke }) => ({
        strokes,
        ball,
        help: playerAt(before, seat).help,
        stroke,
      }));
    const holder = { id, name, badge, colour } as Honour['holder'];
    const honour = {
      holder,
      score,
      par,
      round,
      time,
      hadCaddie,
      game,
      rules,
      house,
      seed,
      hole,
      seat,
      strokes,
    };
    return [[holeKey(end.course, hole), honour]];
  });
}
