import { linksFilm } from '../big-golf/pictures/film.ts';
import type { StrokeAction } from '../core/referee.ts';
import type { GameName, Round, Turn } from '../core/round.ts';
import { minigolfFilm } from '../minigolf/pictures/film.ts';
import type { Film } from '../ui/pictures/film.ts';

const CAMERAS: Record<GameName, (round: Round, turn: Turn, stroke: StrokeAction) => Film> = {
  minigolf: minigolfFilm,
  links: linksFilm,
};

/** A stroke, and the round as it stood just before. */
export type Take = { readonly round: Round; readonly turn: Turn; readonly stroke: StrokeAction };

export const filmOf = ({ round, turn, stroke }: Take): Film =>
  CAMERAS[round.game](round, turn, stroke);
