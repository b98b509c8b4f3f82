import { notFound, Refusal } from '@chaosforge/domain/refusals';
import { isOutage, refersToDeletedRow, type Log } from '@chaosforge/platform';

/** The refusal to send for an expected error, such as an outage. Undefined means that it is a bug. */
export function shownRefusal(error: unknown, log: Log): Refusal | undefined {
  if (error instanceof Refusal) return error;
  // Every foreign key leads to a player or their run, and an account can be deleted at any moment.
  if (refersToDeletedRow(error)) return notFound('player');
  if (!isOutage(error)) return undefined;
  log.warn({ reason: String(error) }, 'request met an outage');
  return new Refusal('UNAVAILABLE', 'The database is busy or out of reach. Try again.', {
    reason: 'outage',
  });
}
