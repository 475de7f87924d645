import { COURSE_FILE, type Course } from '../../holes/course.ts';
import { DRAFT_FILE, type Draft } from '../../renderer/editor/edits/draft.ts';
import type { OwnCourse } from '../../renderer/ui/state.ts';
import type { StoreContext } from './context.ts';
import type { StoredKind } from './copies.ts';
import { type Document, isSame, openDocument } from './document.ts';
import { fingerprint } from './fingerprint.ts';
import { listOrTell, takeIn } from './folders.ts';

const OWN_COURSE: StoredKind<Course> = {
  ...COURSE_FILE,
  subject: 'course',
  titleOf: ({ name }) => name,
};
export const DRAFT: StoredKind<Draft> = { ...DRAFT_FILE, subject: 'draft' };

export const courseDocument = (context: StoreContext, id: string): Document<Course> =>
  openDocument(context, OWN_COURSE, `courses/${id}`);

/** The family's courses, the oldest first. A course file that was put among them joins them. */
export async function loadCourses(context: StoreContext): Promise<OwnCourse[]> {
  const { documents, strays } = await listOrTell(context, 'courses', OWN_COURSE.version);
  const courses: OwnCourse[] = [];
  for (const id of [...documents.keys()].sort()) {
    const course = await courseDocument(context, id).load();
    if (course) courses.push({ id, course });
  }
  for (const path of strays) {
    await takeIn(context, OWN_COURSE, path, async ({ value: course, bytes }) => {
      if (courses.some((own) => isSame(own.course, course))) return;
      const id = `${Date.now().toString(36)}-${fingerprint(bytes)}`;
      await courseDocument(context, id).absorb(course);
      courses.push({ id, course });
    });
  }
  return courses;
}
