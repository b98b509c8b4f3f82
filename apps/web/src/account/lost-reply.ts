import { ApiError } from '@/api/request';

/** Whether a request that failed this way may have taken effect all the same. */
function leavesDoubt({ transient, code }: ApiError): boolean {
  return transient && code !== 'RATE_LIMITED';
}

export interface Change<Fields> {
  readonly send: (fields: Fields) => Promise<unknown>;
  /**
   * Asks whether the change was made with these fields. If so it finishes the job, and gives true.
   * Without it, the change is one that does no harm when made twice, and is sent once more.
   */
  readonly findOut?: (fields: Fields) => Promise<boolean>;
}

/** Sends a form's changes, and remembers one whose reply was lost until its fate is known. */
export class ChangeSender<Fields> {
  private doubted?: Fields;

  async submit({ send, findOut }: Change<Fields>, fields: Fields): Promise<void> {
    const wasMade = async (): Promise<boolean> =>
      this.doubted !== undefined && findOut !== undefined && findOut(this.doubted);
    try {
      if (!(await wasMade())) {
        await send(fields).catch(async (cause: unknown) => {
          if (leavesDoubt(ApiError.from(cause))) {
            if (!findOut) return send(fields);
            this.doubted = fields;
          }
          // A refusal too may come of an earlier try, which the server was still working on.
          if (!(await wasMade())) throw cause;
        });
      }
      this.doubted = undefined;
    } catch (cause) {
      const error = ApiError.from(cause);
      if (!error.transient) this.doubted = undefined;
      if (!leavesDoubt(error)) throw error;
      throw new ApiError({ message: error.message, extensions: { code: 'UNANSWERED' } });
    }
  }
}

/** Whether the password that a request carries is the account's. */
export async function isAccepted(asking: Promise<unknown>): Promise<boolean> {
  try {
    await asking;
    return true;
  } catch (cause) {
    // A password that breaks the rules cannot have been set either.
    if (['WRONG_CREDENTIALS', 'BAD_USER_INPUT'].includes(ApiError.from(cause).code)) return false;
    throw cause;
  }
}
