import { ApiError } from '@chaosforge/client/errors';
import { startTransition, useActionState, useOptimistic } from 'react';

interface SentValue<Value> {
  readonly value: Value;
  readonly change: (value: Value) => void;
  readonly error: ApiError | undefined;
}

/** A setting that the server holds. Changes show at once, go in order, and are undone if refused. */
export function useSentValue<Value>(
  stored: Value,
  send: (value: Value) => Promise<void>,
): SentValue<Value> {
  const [value, show] = useOptimistic(stored);
  const [error, enqueue] = useActionState(
    (_: ApiError | undefined, wanted: Value) =>
      send(wanted).then(
        () => undefined,
        (cause: unknown) => ApiError.from(cause),
      ),
    undefined,
  );
  const change = (wanted: Value): void =>
    startTransition(() => {
      show(wanted);
      enqueue(wanted);
    });
  return { value, change, error };
}
