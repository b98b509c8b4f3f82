import {
  createSourceEventStream,
  execute,
  type ExecutionArgs,
  type ExecutionResult,
} from 'graphql';
import { LogBudget } from '../runs/log-budget.js';

const DONE = { done: true, value: undefined } as const;

interface SharedAnswer {
  result: ExecutionResult;
  json: Buffer;
}

/**
 * An event that many subscribers receive, and that is executed and serialized once for each distinct query.
 * So its fields must take no arguments, and be the same for every viewer.
 */
export abstract class SharedEvent {
  readonly answersByQuery = new Map<string, Promise<SharedAnswer>>();
}

/** Applies the rate and concurrency limits to one subscription. */
export interface SubscriptionMeter {
  /** Waits until it may be executed once more, or has ended. */
  waitForAllowance(ended: AbortSignal): Promise<void>;
  /** Called once, however it ends. */
  release(): void;
}

/**
 * As graphql's `subscribe`, but within limits. The result of a `SharedEvent` goes to `sendResult` and
 * is not yielded, since graphql-ws would serialize it again for each subscriber.
 */
export async function subscribeMetered(
  args: ExecutionArgs,
  meter: SubscriptionMeter,
  sendResult: (json: Buffer) => Promise<void>,
): Promise<AsyncIterableIterator<ExecutionResult> | ExecutionResult> {
  const ending = new AbortController();
  ending.signal.addEventListener('abort', () => meter.release());
  const fail = (error: unknown): never => {
    ending.abort();
    throw error;
  };
  const stream = await createSourceEventStream(args).catch(fail);
  if (!(Symbol.asyncIterator in stream)) {
    ending.abort();
    return stream;
  }
  const events = stream[Symbol.asyncIterator]();
  const query = identityOf(args);

  const sharedAnswerOf = (event: SharedEvent): Promise<SharedAnswer> => {
    const answer = event.answersByQuery.get(query) ?? answerOf(args, event);
    event.answersByQuery.set(query, answer);
    return answer;
  };

  const results: AsyncIterableIterator<ExecutionResult> = {
    [Symbol.asyncIterator]: () => results,
    async next() {
      let event = await events.next().catch(fail);
      while (event.value instanceof SharedEvent) {
        const { result, json } = await sharedAnswerOf(event.value);
        // The client may already have given this subscription's id to another.
        if (ending.signal.aborted) return DONE;
        if (result.errors) return { value: result };
        await sendResult(json);
        event = await events.next().catch(fail);
      }
      if (event.done) ending.abort();
      else await meter.waitForAllowance(ending.signal);
      return ending.signal.aborted ? DONE : { value: await ownResultOf(args, event.value) };
    },
    async return() {
      ending.abort();
      await events.return?.();
      return DONE;
    },
  };
  return results;
}

async function answerOf(args: ExecutionArgs, rootValue: SharedEvent): Promise<SharedAnswer> {
  const result = await execute({ ...args, rootValue });
  return { result, json: Buffer.from(JSON.stringify(result)) };
}

/** Each execution is an answer of its own, with a budget of its own. */
async function ownResultOf(args: ExecutionArgs, rootValue: unknown): Promise<ExecutionResult> {
  const logBudget = new LogBudget();
  try {
    // Nest knows a subscription by its context, so that cannot be a copy.
    Object.assign(args.contextValue as object, { logBudget });
    return await execute({ ...args, rootValue });
  } finally {
    logBudget.release();
  }
}

// Below the root, variables can only switch fields on and off.
function identityOf({ document, operationName, variableValues }: ExecutionArgs): string {
  const switches = Object.entries(variableValues ?? {}).filter(
    ([, value]) => typeof value === 'boolean' || value === null,
  );
  return JSON.stringify([document.loc?.source.body, operationName, switches]);
}
