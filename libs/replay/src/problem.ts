/** Why an input was refused: a stable code for programs, and its cause for people. */
export interface Problem<Code extends string> {
  readonly ok: false;
  readonly code: Code;
  readonly message: string;
}

export function problem<Code extends string>(code: Code, message: string): Problem<Code> {
  return { ok: false, code, message };
}
