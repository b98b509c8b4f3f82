import {
  createSourceEventStream,
  execute,
  type ExecutionArgs,
  type ExecutionResult,
} from 'graphql';
import { LogBudget } from '../runs/log-budget.js';

const DONE = { done: true, value: undefined } as const;

type Result = ExecutionResult | Promise<ExecutionResult>;

/**
 * An event that many subscribers receive, and that is executed once for each distinct query. So its
 * fields must take no arguments, and be the same for every viewer.
 */
export abstract class SharedEvent {
  readonly resultsByQuery = new Map<string, Result>();
}

/** Applies the rate and concurrency limits to one subscription. */
export interface SubscriptionMeter {
  /** Waits until it may be executed once more, or has ended. */
  waitForAllowance(ended: AbortSignal): Promise<void>;
  /** Called once, however it ends. */
  release(): void;
}

/** As graphql's `subscribe`, but within limits, and a `SharedEvent` is executed once for all. */
export async function subscribeMetered(
  args: ExecutionArgs,
  meter: SubscriptionMeter,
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

  const sharedResultOf = (event: SharedEvent): Result => {
    const result = event.resultsByQuery.get(query) ?? execute({ ...args, rootValue: event });
    event.resultsByQuery.set(query, result);
    return result;
  };

  const results: AsyncIterableIterator<ExecutionResult> = {
    [Symbol.asyncIterator]: () => results,
    async next() {
      const event = await events.next().catch(fail);
      if (event.done) ending.abort();
      else if (event.value instanceof SharedEvent)
        return { value: await sharedResultOf(event.value) };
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
