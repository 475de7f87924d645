import type { Course } from '../../../holes/course.ts';
import type { Game } from '../shell/game.ts';

export const courseById = (game: Game, wanted: string): Course | undefined =>
  game.state().courses.find(({ id }) => id === wanted)?.course;

export function keepCourse(game: Game, id: string, course: Course): void {
  game.store.setState(({ courses }) => ({
    courses: courses.some((own) => own.id === id)
      ? courses.map((own) => (own.id === id ? { id, course } : own))
      : [...courses, { id, course }],
  }));
}
