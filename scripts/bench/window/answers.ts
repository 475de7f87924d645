import { setTimeout as sleep } from 'node:timers/promises';
import { inMilliseconds, report, spread } from '../measure.ts';
import { type Answer, timeAnswerInPage } from './probe.ts';
import type { Session } from './session.ts';

const REACTION_MILLISECONDS = 200;

/** Asks on every tee of the course, as soon as a person could. */
export async function caddie({ page, press, choose, hear }: Session): Promise<void> {
  const answers: Answer[] = [];
  await press('Enter', 'Enter');
  for (let hole = 1; hole <= 18; hole++) {
    await hear('to play');
    await sleep(REACTION_MILLISECONDS);
    answers.push(await page.evaluate(timeAnswerInPage, ['c', 'KeyC', 'caddie says'] as const));
    await press('Escape');
    await choose('Pick up');
    await press('Enter', 'Enter');
  }
  const longest = Math.max(...answers.map(({ longestFrame }) => longestFrame));
  report(
    'From C to the caddie',
    `${spread(answers.map(({ time }) => time))}; longest frame ${inMilliseconds(longest)}`,
  );
}

export async function numberedCourse({ page, press, choose }: Session): Promise<void> {
  const times: number[] = [];
  for (let seed = 1; seed <= 10; seed++) {
    await choose('Play mini golf', 'Course', 'Course by number');
    await press(...`${seed}`, 'Enter', 'Home');
    times.push(
      (await page.evaluate(timeAnswerInPage, ['Enter', 'Enter', 'to play'] as const)).time,
    );
    await press('Escape');
    await choose('Go to title');
  }
  report('From Start to the first tee of a numbered course', spread(times));
}
