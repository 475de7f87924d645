import * as v from 'valibot';
import { COURSE_FILE, type Course, CourseSchema } from '../../holes/course.ts';
import type { Opening, Service } from '../../renderer/core/bridge.ts';
import { DRAFT_FILE, type Draft } from '../../renderer/editor/edits/draft.ts';
import type { StoreContext, StoredKind } from './context.ts';
import { TroubleError, troubleOf } from './disk-trouble.ts';
import { documentFile } from './document-file.ts';
import { documentFolder } from './document-folder.ts';
import { createSaver, type Saved } from './saver.ts';

const OWN_COURSE: StoredKind<Course> = { ...COURSE_FILE, subject: 'course' };
const DRAFT: StoredKind<Draft> = { ...DRAFT_FILE, subject: 'draft' };

export type OwnCourses = Pick<Service, 'saveCourse' | 'removeCourse' | 'saveDraft'> & {
  load(): Promise<Pick<Opening, 'courses' | 'draft'>>;
  flush(): Promise<Saved>;
};

/** The family's courses, each an ordinary course file, and the editor's unsaved hole. */
export function openOwnCourses(context: StoreContext): OwnCourses {
  const folder = documentFolder(context, OWN_COURSE, 'courses');
  const draftFile = documentFile(context, DRAFT, 'draft');
  const courseSaver = createSaver();
  const draftSaver = createSaver();

  async function loadDraft(): Promise<Draft | null> {
    try {
      return (await draftFile.load()) ?? null;
    } catch (error) {
      context.notices.add({
        cause: 'unreadable',
        subject: DRAFT.subject,
        because: troubleOf(error),
      });
      return null;
    }
  }

  // The draft is the only copy of a hole until its course is on the disk, so it waits for that.
  async function writeDraft(draft: object | null): Promise<void> {
    if (!(await courseSaver.flush()).ok) throw new TroubleError({ cause: 'courseNotSavedYet' });
    await (draft ? draftFile.update(() => v.parse(DRAFT.schema, draft)) : draftFile.remove());
  }

  return {
    async load() {
      const courses = await folder.loadEach(await folder.ids(), (course, id) => ({ id, course }));
      return { courses: courses.sort((a, b) => (a.id < b.id ? -1 : 1)), draft: await loadDraft() };
    },
    saveCourse: ({ id, course }) =>
      courseSaver.save(id, () => folder.file(id).update(() => v.parse(CourseSchema, course))),
    removeCourse: (id) => courseSaver.save(id, folder.file(id).remove),
    saveDraft: (draft) => draftSaver.save('draft', () => writeDraft(draft)),
    async flush() {
      const [courses, draft] = [await courseSaver.flush(), await draftSaver.flush()];
      return courses.ok ? draft : courses;
    },
  };
}
