import { courseText } from '../../holes/course.ts';
import { lookUp, wholeCourse } from '../../renderer/minigolf/catalogue.ts';
import type { Command } from './command.ts';
import { readCourse } from './read-input.ts';

export const course: Command = {
  operands: ['COURSE'],
  does: 'prints a course as a course file',
  async run({ operands: [name = ''] }) {
    process.stdout.write(courseText(wholeCourse(lookUp(await readCourse(name)))));
    return 0;
  },
};
