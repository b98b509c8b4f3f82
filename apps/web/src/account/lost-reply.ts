import { ApiError } from '@chaosforge/client/errors';

/** Whether a request that failed this way may have taken effect all the same. */
function mayHaveApplied({ transient, code }: ApiError): boolean {
  return transient && code !== 'RATE_LIMITED';
}

export interface Change<Fields> {
  readonly send: (fields: Fields) => Promise<unknown>;
  /**
   * Asks whether the change was made with these fields. If so it finishes the job, and gives true.
   * Without it, the change is one that does no harm when made twice, and is sent once more.
   */
  readonly checkApplied?: (fields: Fields) => Promise<boolean>;
}

/** Sends a form's changes, and remembers one whose reply was lost until it knows if it was applied. */
export class ChangeSender<Fields> {
  private unconfirmed?: Fields;

  async submit({ send, checkApplied }: Change<Fields>, fields: Fields): Promise<void> {
    const wasApplied = async (): Promise<boolean> =>
      this.unconfirmed !== undefined &&
      checkApplied !== undefined &&
      checkApplied(this.unconfirmed);
    try {
      if (!(await wasApplied())) {
        await send(fields).catch(async (cause: unknown) => {
          if (mayHaveApplied(ApiError.from(cause))) {
            if (!checkApplied) return send(fields);
            this.unconfirmed = fields;
          }
          // A refusal too may come of an earlier try, which the server was still working on.
          if (!(await wasApplied())) throw cause;
        });
      }
      this.unconfirmed = undefined;
    } catch (cause) {
      const error = ApiError.from(cause);
      if (!error.transient) this.unconfirmed = undefined;
      if (!mayHaveApplied(error)) throw error;
      throw new ApiError('UNANSWERED', error.message);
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
