import { ApiError } from '@chaosforge/client/errors';

/** Node ends a crash with 1, which a script would take for a verdict. So a bug has its own. */
export const EXIT = { success: 0, doesNotHold: 1, unusableInput: 2, bug: 70 } as const;
export type ExitStatus = (typeof EXIT)[keyof typeof EXIT];

/** For the code that the check of a replay or a record gives, which is null if all is well. */
export function statusOfCheck(code: string | null): ExitStatus {
  // A file of a newer ruleset may be valid, so it counts as unusable and not as false.
  if (code === 'UNKNOWN_RULESET') return EXIT.unusableInput;
  return code === null ? EXIT.success : EXIT.doesNotHold;
}

/** Ends a command with one line that names the cause. Any other error is a bug. */
export class Failure extends Error {
  override readonly name = 'Failure';

  constructor(
    message: string,
    readonly status: ExitStatus = EXIT.unusableInput,
  ) {
    super(message);
  }
}

/** Matched by name, since their classes live in libraries that most commands never load. */
const INPUT_ERRORS = ['SetupError', 'DataFolderError', 'PolicyError'];

export function asFailure(error: unknown): Failure | undefined {
  if (error instanceof Failure) return error;
  const known =
    error instanceof ApiError || (error instanceof Error && INPUT_ERRORS.includes(error.name));
  return known ? new Failure(error.message) : undefined;
}
