import { rowOf, type Queryable } from '@chaosforge/platform';

interface TermsOfPay {
  /** Only a quick race that was run to its end pays. */
  earns: boolean;
  /** Whether a moderator has disqualified the racer ahead of the verdict. */
  disqualified: boolean;
}

export async function termsOfPay(
  tx: Queryable,
  { id, raceId }: { id: string; raceId: string | null },
): Promise<TermsOfPay> {
  if (raceId === null) return { earns: true, disqualified: false };
  return rowOf<TermsOfPay>(
    tx,
    `SELECT kind = 'QUICK' AND status = 'FINISHED' AS earns,
       EXISTS (SELECT FROM race_rulings WHERE racer_id = $2 AND by_moderator) AS disqualified
     FROM races WHERE id = $1`,
    [raceId, id],
  );
}
