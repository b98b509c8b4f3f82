import {
  createSourceEventStream,
  execute,
  type ExecutionArgs,
  type ExecutionResult,
} from 'graphql';

type Result = ExecutionResult | Promise<ExecutionResult>;

/**
 * An event that many subscribers receive, and that is executed once for each distinct query. So its
 * fields must take no arguments, and be the same for every viewer.
 */
export abstract class SharedEvent {
  readonly resultsByQuery = new Map<string, Result>();
}

/** As graphql's `subscribe`, but for what it saves on shared events. */
export async function subscribeSharing(
  args: ExecutionArgs,
): Promise<AsyncIterableIterator<ExecutionResult> | ExecutionResult> {
  const stream = await createSourceEventStream(args);
  if (!(Symbol.asyncIterator in stream)) return stream;
  const events = stream[Symbol.asyncIterator]();
  const query = identityOf(args);

  const resultOf = (event: unknown): Result => {
    const shared = event instanceof SharedEvent ? event.resultsByQuery : undefined;
    const result = shared?.get(query) ?? execute({ ...args, rootValue: event });
    shared?.set(query, result);
    return result;
  };

  const results: AsyncIterableIterator<ExecutionResult> = {
    [Symbol.asyncIterator]: () => results,
    async next() {
      const event = await events.next();
      return event.done ? event : { value: await resultOf(event.value) };
    },
    async return() {
      await events.return?.();
      return { done: true, value: undefined };
    },
  };
  return results;
}

// Below the root, variables can only switch fields on and off.
function identityOf({ document, operationName, variableValues }: ExecutionArgs): string {
  const switches = Object.entries(variableValues ?? {}).filter(
    ([, value]) => typeof value === 'boolean' || value === null,
  );
  return JSON.stringify([document.loc?.source.body, operationName, switches]);
}
