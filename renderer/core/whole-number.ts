import * as v from 'valibot';

export function wholeNumberSchema(least: number, most: number): v.GenericSchema<number> {
  const message = ({ received }: { received: string }): string =>
    `should be a whole number from ${least} to ${most}, not ${received}`;
  return v.pipe(
    v.number(message),
    v.integer(message),
    v.minValue(least, message),
    v.maxValue(most, message),
  );
}
