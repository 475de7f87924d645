import { explain } from '../../renderer/core/explain.ts';
import type { Result } from '../../renderer/core/result.ts';

/** The user's mistake, not ours: it is reported in one line, with exit code 2. */
export class BadInput extends Error {}

export function orRefuse<Value>(result: Result<Value>, subject?: string): Value {
  if (result.ok) return result.value;
  throw new BadInput(subject ? `${subject}: ${explain(result.problem)}` : explain(result.problem));
}

export function wholeNumber(label: string, text: string, least: number, most: number): number {
  const value = /^\+?\d+$/.test(text) ? Number(text) : Number.NaN;
  if (value >= least && value <= most) return value;
  const found = JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}…` : text);
  throw new BadInput(`${label} should be a whole number from ${least} to ${most}, not ${found}`);
}
