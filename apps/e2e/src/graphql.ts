import { send, type Operation } from '@chaosforge/client';
import { ApiError } from '@chaosforge/client/errors';

/** Sends any query, typed or not, and gives its `data`. A refusal's message starts with its code. */
export function graphql(
  origin: string,
  query: string,
  variables?: object,
  token?: string,
): Promise<unknown> {
  return send(query as Operation<unknown, never>, variables, { origin, token }).catch(
    (cause: unknown) => {
      const { code, message, extensions } = ApiError.from(cause);
      throw new ApiError(code, `${code}: ${message}`, extensions);
    },
  );
}
