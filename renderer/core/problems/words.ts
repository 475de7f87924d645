/** A union of problems, from the details that each cause carries. */
export type Causes<Details> = {
  [Cause in keyof Details]: Readonly<{ cause: Cause } & Details[Cause]>;
}[keyof Details];

export type NoDetails = unknown;

/** The words for every cause, so that a cause with none does not compile. */
export type Words<Why extends { readonly cause: string }> = {
  readonly [Cause in Why['cause']]: (problem: Extract<Why, { cause: Cause }>) => string;
};

export function inWords<Why extends { readonly cause: string }>(
  words: Words<Why>,
  problem: NoInfer<Why>,
): string {
  // `Words` pairs each cause with its details, but the compiler loses the pairing in a look-up.
  return words[problem.cause as Why['cause']](problem as never);
}
