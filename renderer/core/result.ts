/** A failure that a person can mend, as a sentence that names its cause. */
export type Failure = { readonly ok: false; readonly message: string };
export type Result<Value = null> = { readonly ok: true; readonly value: Value } | Failure;

export const ok = <Value>(value: Value): Result<Value> => ({ ok: true, value });
export const fail = (message: string): Failure => ({ ok: false, message });
