import { lastHoleOf, type PlayerLine, type Scorecard, sum } from '../../core/scorecard.ts';
import { counted } from '../../core/wording.ts';

type Played = {
  readonly number: number;
  readonly score: number;
  readonly toPar: number;
  readonly wasBest: boolean;
};

function holesPlayed(card: Scorecard, player: PlayerLine): Played[] {
  return card.holes.flatMap(({ number, par }, hole) => {
    const score = player.scores[hole];
    if (score == null) return [];
    const others = card.players.flatMap((other) =>
      other === player ? [] : (other.scores[hole] ?? []),
    );
    return [
      {
        number,
        score,
        toPar: score - par,
        wasBest: others.length > 0 && score < Math.min(...others),
      },
    ];
  });
}

/** The finest true thing to be said of a player's round, in 24 letters at most. */
export function praise(card: Scorecard, player: PlayerLine): string {
  const played = holesPlayed(card, player);
  const count = (test: (hole: Played) => boolean): number => played.filter(test).length;
  const aces = count(({ score }) => score === 1);
  const underPar = count(({ toPar }) => toPar < 0);
  const pars = count(({ toPar }) => toPar === 0);
  const won = played.find(({ wasBest }) => wasBest);
  const half = played.length >> 1;
  const toParOver = (holes: Played[]): number => sum(holes.map(({ toPar }) => toPar));

  if (aces > 0) return aces === 1 ? 'A hole in one!' : `${aces} holes in one!`;
  if (player.toPar < 0) return `${-player.toPar} under par!`;
  if (underPar > 0) return `Beat par on ${counted(underPar, 'hole')}!`;
  if (won) return `Best of all on hole ${won.number}!`;
  if (pars > 0) return `Made par on ${counted(pars, 'hole')}!`;
  if (half > 0 && toParOver(played.slice(-half)) < toParOver(played.slice(0, half)))
    return 'A strong second half!';
  return played.length > 0 ? `Played ${counted(played.length, 'hole')}!` : 'Came along to play!';
}

/** For the podium, where one who has gone is not there to be praised. */
export const remarkOn = (card: Scorecard, player: PlayerLine): string =>
  player.hasLeft ? `Left after hole ${lastHoleOf(card, player)}.` : praise(card, player);

const UNDER_PAR_NAMES = ['Par!', 'Birdie!', 'Eagle!', 'Albatross!'];

export const scoreName = (strokes: number, par: number): string =>
  strokes === 1
    ? 'Hole in one!'
    : (UNDER_PAR_NAMES[Math.min(par - strokes, 3)] ?? `In for ${strokes}!`);
