import type { GameName, Round, Turn } from '../../electron/contract/round.ts';
import type { StrokeAction } from '../match/referee.ts';
import type { Film } from './film.ts';
import { linksFilm } from './links/links-film.ts';
import { minigolfFilm } from './minigolf-film.ts';

const CAMERAS: Record<GameName, (round: Round, turn: Turn, stroke: StrokeAction) => Film> = {
  minigolf: minigolfFilm,
  links: linksFilm,
};

/** A stroke, and the round as it stood just before. */
export type Take = { readonly round: Round; readonly turn: Turn; readonly stroke: StrokeAction };

export const filmOf = ({ round, turn, stroke }: Take): Film =>
  CAMERAS[round.game](round, turn, stroke);
