import { INTERNAL_ERROR, overLimit } from '@chaosforge/domain/refusals';
import { metrics, type Log } from '@chaosforge/platform';
import { GraphQLError, type GraphQLFormattedError } from 'graphql';
import { shownRefusal } from '../shown-refusal.js';
import { QUERY_LIMITS } from './limits.js';

/** What a client is told of an error. A bug is logged, and its details are not sent. */
export function presentError(
  formatted: GraphQLFormattedError,
  error: unknown,
  log: Log,
): GraphQLFormattedError {
  const shown = shownFor(formatted, error, log);
  metrics.apiErrors.inc({ code: String(shown.extensions?.code) });
  return shown;
}

function shownFor(
  formatted: GraphQLFormattedError,
  error: unknown,
  log: Log,
): GraphQLFormattedError {
  const cause = rootCause(error);
  const refusal = shownRefusal(cause, log);
  if (refusal) return { ...formatted, message: refusal.message, extensions: refusal.extensions };

  // An error with no path came before any resolver ran, so it is about the request.
  if (cause instanceof GraphQLError && !formatted.path) {
    if (cause.message.includes(`${QUERY_LIMITS.tokens} tokens`)) {
      const max = QUERY_LIMITS.tokens;
      return overLimit('tokens', max, `A query may have at most ${max} tokens.`).toJSON();
    }
    const code = formatted.extensions?.code;
    const stated = code !== undefined && code !== INTERNAL_ERROR.extensions.code;
    return { ...formatted, extensions: { code: stated ? code : 'BAD_USER_INPUT' } };
  }
  log.error({ err: cause, path: formatted.path }, 'request failed');
  return { ...INTERNAL_ERROR, ...(formatted.path && { path: formatted.path }) };
}

function rootCause(error: unknown): unknown {
  return error instanceof GraphQLError && error.originalError
    ? rootCause(error.originalError)
    : error;
}
