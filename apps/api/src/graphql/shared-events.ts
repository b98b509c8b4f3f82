import { createHash } from 'node:crypto';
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
  let ended = false;
  const end = (): typeof DONE => {
    if (!ended) meter.release();
    ended = true;
    ending.abort();
    return DONE;
  };
  const fail = (error: unknown): never => {
    end();
    throw error;
  };
  const stream = await createSourceEventStream(args).catch(fail);
  if (!(Symbol.asyncIterator in stream)) {
    end();
    return stream;
  }
  const events = stream[Symbol.asyncIterator]();
  const query = identityOf(args);

  const sharedAnswerOf = (event: SharedEvent): Promise<SharedAnswer> => {
    const known = event.answersByQuery.get(query);
    if (known) return known;
    const answer = answerOf(args, event);
    event.answersByQuery.set(query, answer);
    return answer;
  };

  // The loop runs for each subscriber at each event, so it awaits no more than it must.
  const nextResult = async (): Promise<IteratorResult<ExecutionResult>> => {
    let event = await events.next();
    while (event.value instanceof SharedEvent) {
      const { result, json } = await sharedAnswerOf(event.value);
      // The client may already have given this subscription's id to another.
      if (ended) return DONE;
      if (result.errors) return { value: result };
      await sendResult(json);
      event = await events.next();
    }
    if (event.done) return end();
    await meter.waitForAllowance(ending.signal);
    return ended ? DONE : { value: await ownResultOf(args, event.value) };
  };

  const results: AsyncIterableIterator<ExecutionResult> = {
    [Symbol.asyncIterator]: () => results,
    next: () => nextResult().catch(fail),
    async return() {
      end();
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

// Below the root, variables can only switch fields on and off. A digest is quicker to look up than a text.
function identityOf({ document, operationName, variableValues }: ExecutionArgs): string {
  const switches = Object.entries(variableValues ?? {}).filter(
    ([, value]) => typeof value === 'boolean' || value === null,
  );
  const identity = JSON.stringify([document.loc?.source.body, operationName, switches]);
  return createHash('sha256').update(identity).digest('base64');
}
