import { bigGolfFilm } from '../big-golf/pictures/film.ts';
import type { Take } from '../core/referee.ts';
import type { GameName } from '../core/round.ts';
import { minigolfFilm } from '../minigolf/pictures/film.ts';
import type { Film } from '../ui/pictures/film.ts';

const CAMERAS: Record<GameName, (take: Take) => Film> = {
  minigolf: minigolfFilm,
  links: bigGolfFilm,
};

export type { Take };

export const filmOf = (take: Take): Film => CAMERAS[take.round.game](take);
